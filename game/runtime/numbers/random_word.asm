        order 110
        export random_word

; A random number below HL, or 0 if HL is not above 0.
;   out:    HL
;   uses:   A, BC, DE
random_word:
        ld de,0
        call greater
        push hl
        xor a
        call random_below
        pop bc
        call multiply_long
        ex de,hl
        ret
