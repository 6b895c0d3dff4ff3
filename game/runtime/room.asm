; Entering a room.

; Paints a room and puts its actors in it.
;   in:     HL = the room: its scenery, then for each actor its record's address and the first
;           PLACED_BYTES of that record, then a 0 word
;   uses:   everything but IY
enter_room:
        call paint_scenery
        push hl
        call forget_sprites
        ld hl,records
        ld de,records+1
        ld bc,RECORDS_BYTES-1
        ld (hl),0
        ldir
        pop hl
        ld ix,first_actor-NEXT
.actor: ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld (ix+NEXT),e
        ld (ix+NEXT+1),d
        ld a,d
        or a
        ret z
        push de
        pop ix
        ld bc,PLACED_BYTES
        ldir
        push hl
        call show_actor
        pop hl
        jr .actor
