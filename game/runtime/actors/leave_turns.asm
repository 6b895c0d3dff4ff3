        order 170

; Takes the actor out of the turns at once, so that it can join them again as the last.
;   uses:   A, BC, DE, HL
leave_turns:
        bit IN_TURNS,(ix+FLAGS)
        ret z
        res IN_TURNS,(ix+FLAGS)
        ld de,first_actor-NEXT
.find:  ld b,d
        ld c,e
        ld hl,NEXT
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld a,e
        cp ixl
        jr nz,.find
        ld a,d
        cp ixh
        jr nz,.find
        ld a,(ix+NEXT+1)
        ld (hl),a
        dec hl
        ld e,(ix+NEXT)
        ld (hl),e
        or a
        ret nz
        ld (last_actor),bc
        ret
