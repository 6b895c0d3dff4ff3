; `edges bounce`. MIRRORED says on which axes the actor's moves are the other way round for now.
; Its drift bounces by itself, as it might otherwise undo every bounce of a move against it.

        order 160
        export mirror_wish,mirror_velocity,bounce,bounce_drift

        fields optional,60
MIRRORED        ds 1
        endfields

        fields optional,70
DRIFT_MIRRORED  ds 1
        endfields

;   in:     D = y, E = x, A = the axes
;   out:    D = y, E = x
;   uses:   A, C
mirror_wish:
        ld c,a
        bit 0,c
        jr z,.on_y
        xor a
        sub e
        ld e,a
.on_y:  bit 2,c
        ret z
        xor a
        sub d
        ld d,a
        ret

; The same for a velocity, whose fractions must add up the way that it goes.
;   in:     HL = x, BC = y, A = the axes
;   out:    HL, BC
;   uses:   A, E
mirror_velocity:
        ld e,a
        bit 0,e
        call nz,negate
        bit 2,e
        ret z
        xor a
        sub c
        ld c,a
        sbc a,a
        sub b
        ld b,a
        ret

; Turns the actor away from what it has bumped into.
;   in:     A = the bumps
;   uses:   A, BC
bounce: or a
        ret z
        call axes_of_bumps
        ld b,a
        xor (ix+MIRRORED)
        ld (ix+MIRRORED),a
        ld a,b
        add a,a
        or b
        or (ix+HEADING)
        xor c
        ld (ix+HEADING),a
        ret

; The same for its drift.
;   uses:   A, C
bounce_drift:
        call axes_of_bumps
        xor (ix+DRIFT_MIRRORED)
        ld (ix+DRIFT_MIRRORED),a
        ret

;   out:    A = a bit for each axis, C = the bumps
axes_of_bumps:
        ld c,a
        rrca
        or c
        and %0101
        ret
