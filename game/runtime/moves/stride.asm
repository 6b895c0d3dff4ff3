; From a wish, the move that a script asks for, to a step at a whole number of pixels a tick.

        order 70
        export stride

; Cuts each part of a wish down to the speed.
;   in:     D = y, E = x, B = the speed
;   out:    D = y, E = x
;   uses:   A
stride: ld a,e
        call limit_step
        ld e,a
        ld a,d
        call limit_step
        ld d,a
        ret

; Limits the signed number in A to B either way.
limit_step:
        or a
        jp m,.back
        cp b
        ret c
        ld a,b
        ret
.back:  add a,b
        jr c,.within
        xor a
.within:
        sub b
        ret
