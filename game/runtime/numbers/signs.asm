        order 10
        export absolute

; Makes HL positive.
;   uses:   A
absolute:
        bit 7,h
        ret z

; Negates HL.
;   uses:   A
negate: xor a
        sub l
        ld l,a
        sbc a,a
        sub h
        ld h,a
        ret
