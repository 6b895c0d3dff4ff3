; Actors that have an ink of their own. They colour the cells that they are over.

        order 130
        export ink_sprite

        fields optional,230
INK             ds 1
        endfields

        on sprite_planned
        plan_ink
        endon

        on stamp_drawn
        ld a,(ix+STAMP_INK)
        cp NO_INK
        ret z
        ld (ink_to_lay),a
        call box_of_stamp
        call cell_in_row
        ld hl,SCENERY_COLOURS
        add hl,de
        call lay_ink
        endon

NO_INK  equ $FF

; Plans the ink of an actor that has one. It has an entry of its own in the log.
;   in:     A = the entry's line; BC and DE as for an actor's SPRITE
;   out:    DE after the entry
;   uses:   HL
plan_ink macro
        ld hl,FLAGS-Y
        add hl,bc
        bit IN_TURNS,(hl)
        jr z,.none              ; a bullet has no INK
        ld hl,INK-Y
        add hl,bc
        bit 7,(hl)
        jr nz,.none
        plan_with_entry ink_sprite
        ld (de),a
        inc de
.none:
        endm

; Colours the cells of the sprite that has just been drawn.
ink_sprite:
        spend 855
        pop de
        ld hl,INK-Y
        add hl,de
        ld a,(hl)
        ld (ink_to_lay),a
        ld hl,SPRITE-Y
        add hl,de
        call frame_box
        pop hl
        jp c,log_nothing
        call cells_of_box
        ld a,d
        add a,high ATTRIBUTES
        ld d,a
        ld a,b
        rept 4
        add a,a
        endr
        or c
        ld (hl),a               ; the rows and the columns
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),low erase_ink
        inc hl
        ld (hl),high erase_ink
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
        iflinked veil
        ex de,hl
        call veil_cell
        ex de,hl
        endif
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

; The eraser of `ink_sprite`. The spare byte has the rows and the columns.
erase_ink:
        pop bc
        ld a,b
        cp ixl
        call nc,wait_for_beam
        spend 285
        pop de
        ld a,c
        and 15
        ld (.row+1),a
        cpl
        add a,33
        ld (.rest+1),a
        ld a,d
        xor high (SCENERY^SCREEN)
        ld h,a
        ld l,e
        ld a,c
.row:   ld bc,0
        iflinked veil
        push de
        push bc
        ldir
        pop bc
        ex de,hl
        ex (sp),hl
        ex de,hl
        push af
        call veil_cells
        pop af
        pop de
        else
        ldir
        endif
.rest:  ld c,0
        add hl,bc
        ex de,hl
        add hl,bc
        ex de,hl
        sub 16
        cp 16
        jr nc,.row
        ret

        reserve ink_to_lay,1
