; Steps that have fractions.

        order 90
        export glide,wish_of_velocity

; Adds a velocity to the fractions of the actor's position.
;   in:     HL = x, BC = y, in 256ths
;   out:    D = y, E = x
;   uses:   A
glide:  ld a,l
        add a,(ix+X_FRACTION)
        ld (ix+X_FRACTION),a
        ld a,h
        adc a,0
        ld e,a
        ld a,c
        add a,(ix+Y_FRACTION)
        ld (ix+Y_FRACTION),a
        ld a,b
        adc a,0
        ld d,a
        ret

; A wish that has the signs of such a velocity.
;   out:    D = y, E = x
;   uses:   A
wish_of_velocity:
        ld a,h
        or l
        ld e,a
        jr z,.on_y
        ld e,h
        set 0,e
.on_y:  ld a,b
        or c
        ld d,a
        ret z
        ld d,b
        set 0,d
        ret
