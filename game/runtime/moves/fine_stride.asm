; From a wish, the move that a script asks for, to a step at a speed with a fraction.

        order 80
        export fine_stride

        fields optional,20
X_FRACTION      ds 1
Y_FRACTION      ds 1
        endfields

; Cuts each part of a wish down to the speed, and keeps the fraction of the actor's position.
;   in:     D = y, E = x, BC = the speed in 256ths
;   out:    D = y, E = x
;   uses:   A, HL
fine_stride:
        ld a,e
        ld l,(ix+X_FRACTION)
        call .axis
        ld (ix+X_FRACTION),l
        ld e,a
        ld a,d
        ld l,(ix+Y_FRACTION)
        call .axis
        ld (ix+Y_FRACTION),l
        ld d,a
        ret
.axis:  or a
        ret z
        ld h,0
        jp m,.back
        add hl,bc
        cp h
        ret c
        ld a,h
        ret
.back:  sbc hl,bc
        jr nc,.whole            ; still in the same pixel
        cp h
        ret nc
.whole: ld a,h
        ret
