; Multiplying and dividing words, for a result that is a total.

        order 230
        export multiply_words,scale_words

; HL times DE.
;   out:    DEHL
;   uses:   A, BC
multiply_words:
        ld a,h
        xor d
        push af
        call multiply_sizes
        jp finish_total

; HL times DE over BC, rounded towards zero. Dividing by zero gives 0.
;   out:    DEHL
;   uses:   A, BC and the alternate set
scale_words:
        ld a,b
        or c
        jr nz,.signs
        ld h,a
        ld l,a
        ld d,a
        ld e,a
        ret
.signs: ld a,h
        xor d
        xor b
        push af
        xor a
        call scale_sizes
        jp finish_total
