; Actors that have an ink of their own. They colour the cells that they are over.

NO_INK  equ $FF

; Colours the cells of the sprite that has just been drawn, and logs them.
;   in:     HL = the address of the actor's SPRITE
;   uses:   everything but IX
ink_sprite:
        dec hl
        bit IN_TURNS,(hl)
        ret z                   ; a bullet has no ink
        inc hl
        ex de,hl
        ld hl,INK-SPRITE
        add hl,de
        ld a,(hl)
        cp NO_INK
        ret z
        ld (ink_to_lay),a
        spend 1140
        ld hl,Y-SPRITE
        add hl,de
        ld a,(hl)
        ld hl,(log_end)
        ld (hl),a
        ex de,hl
        call frame_box
        ret c
        call cells_of_box
        ld a,d
        add a,high ATTRIBUTES
        ld d,a
        ld hl,(log_end)
        inc hl
        ld (hl),low erase_ink
        inc hl
        ld (hl),high erase_ink
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        ld (log_end),hl
        ex de,hl

; Gives a box of cells the ink in (ink_to_lay), and its brightness if it has that.
;   in:     HL = the first attribute, B = rows, C = columns
;   uses:   A, B, DE, HL
lay_ink:
        ld a,(ink_to_lay)
        and %01000111
        ld d,a
.row:   push hl
        ld e,c
.cell:  ld a,(hl)
        and %11111000
        or d
        ld (hl),a
        inc l
        dec e
        jr nz,.cell
        pop hl
        ld a,l
        add a,32
        ld l,a
        jr nc,.same_third
        inc h
.same_third:
        djnz .row
        ret

;   in:     DE = the first attribute, HL = the rest of the log's entry
erase_ink:
        spend 300
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld (log_to_erase),hl
.row:   push bc
        push de
        ld a,d
        xor high (SCENERY^SCREEN)
        ld h,a
        ld l,e
        ld b,0
        ldir
        pop de
        ld hl,32
        add hl,de
        ex de,hl
        pop bc
        djnz .row
        ret

        reserve ink_to_lay,1
