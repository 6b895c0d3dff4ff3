; A roster of kinds of bullet, whose words are the routines that fly them.

        order 110
        export fly_roster
        stack 4

;   in:     HL = the roster
;   uses:   everything
fly_roster:
        ld a,(hl)
        or a
        ret z
        take_from_roster STATE
        push iy
        pop hl
        call call_hl
        pop hl
        jr fly_roster
