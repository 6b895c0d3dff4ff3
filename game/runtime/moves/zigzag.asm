        order 50
        export swing

        fields optional,130
SWING_TICKS     ds 1
SWING_SIDE      ds 1
        endfields

; The sideways part of a zigzag. Its first swing is half as long, so it swings about its start.
;   in:     B = the ticks of a swing
;   out:    A = 127 or -127
;   uses:   C
swing:  ld a,(ix+SWING_TICKS)
        or a
        jr nz,.count
        ld a,b
        srl a
        adc a,0
.count: ld c,(ix+SWING_SIDE)
        dec a
        jr nz,.same_side
        ld a,c
        cpl
        ld (ix+SWING_SIDE),a
        ld a,b
.same_side:
        ld (ix+SWING_TICKS),a
        ld a,127
        inc c
        ret nz
        neg
        ret
