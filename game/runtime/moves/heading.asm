; A heading has a bit each for right, left, down and up.

        order 10
        export step_of_bits

; The step along a heading. Opposite bits cancel out.
;   in:     A = the heading, B = the pixels on each axis that it has
;   out:    D = y, E = x
;   uses:   A, C
step_of_bits:
        ld de,0
        rra
        jr nc,.not_right
        ld e,b
.not_right:
        rra
        jr nc,.not_left
        ld c,a
        ld a,e
        sub b
        ld e,a
        ld a,c
.not_left:
        rra
        jr nc,.not_down
        ld d,b
.not_down:
        rra
        ret nc
        ld a,d
        sub b
        ld d,a
        ret
