; Numbers, bit by bit.

        export and_words,or_words,xor_words,worth_of_bit

; Each of these takes
;   in:     HL and DE
;   out:    HL
;   uses:   A
and_words:
        ld a,h
        and d
        ld h,a
        ld a,l
        and e
        ld l,a
        ret

or_words:
        ld a,h
        or d
        ld h,a
        ld a,l
        or e
        ld l,a
        ret

xor_words:
        ld a,h
        xor d
        ld h,a
        ld a,l
        xor e
        ld l,a
        ret

;   in:     A = a bit's number, from 0 to 7
;   out:    A = what that bit is worth
;   uses:   B
worth_of_bit:
        ld b,a
        inc b
        ld a,%10000000
.turn:  rlca
        djnz .turn
        ret
