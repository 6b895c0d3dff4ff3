; The lesser and the greater of two signed words.

        order 40
        export lesser,greater

; The lesser of HL and DE, in HL.
;   uses:   A
lesser: call less_than
        ret c
        ld h,d
        ld l,e
        ret

; The greater of HL and DE, in HL.
;   uses:   A
greater:
        call less_than
        ret nc
        ld h,d
        ld l,e
        ret
