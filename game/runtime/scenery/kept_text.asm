; What scripts have printed where it gets painted over: in a panel, or where a stamp can go.
;
; A cell keeps its character, or 0, and its attribute. `kept_rows` has 24 bytes for rooms and 24 for
; screens: the number from 1 of each row's place in KEPT_TEXT, or 0 if it is not kept.

        order 410
        export print_panel_text,text_is_panels

        on cell_repainted
        call paint_kept_character
        endon

        on tile_changed,20
        call forget_character
        endon

        on room_ready,10
        call print_panel_text
        endon

        on new_game,20
        call forget_text
        endon

        on print_start,10
        xor a
        ld (text_is_panels),a
        endon

        on character_printed
        call keep_character
        ret z
        ld a,l
        endon

;   in:     DE = a cell
;   out:    carry if it is kept, and then HL = its character
;   uses:   A
find_kept_character:
        push bc
        push de
        call row_of_cell
        call in_a_screen
        ld hl,kept_rows
        jr z,.row
        ld hl,kept_rows+24
.row:   ld c,d
        ld b,0
        add hl,bc
        ld a,(hl)
        ld l,a
        ld h,b
        rept 5
        add hl,hl
        endr
        ld d,b
        add hl,de
        add hl,hl
        ld de,KEPT_TEXT-64
        add hl,de
        pop de
        pop bc
        add a,255
        ret

; Notes a character that is about to be printed. The panel's own take the place of a script's.
;   in:     A = the character, DE = the cell
;   out:    Z if the cell has it already, perhaps under a stamp
;   uses:   A, B
keep_character:
        push hl
        ld b,a
        call find_kept_character
        jr nc,.paint
        ld a,(text_is_panels)
        or a
        jr z,.keep
        ld a,(panel_is_blank)
        or a
        jr nz,.paint
        ld (hl),a
        jr .paint
.keep:  ld a,(hl)
        ld (hl),b
        xor b
        ld b,a
        inc hl
        ld a,(print_attribute)
        xor (hl)
        or b
        ld b,a
        ld a,(print_attribute)
        ld (hl),a
        ld a,b
        or LINES_CROSS_TEXT
        pop hl
        ret
.paint: or 1
        pop hl
        ret

;   in:     DE = the cell
;   uses:   A, HL
forget_character:
        call find_kept_character
        ret nc
        ld (hl),0
        ret

; Paints a cell's character again, if it has one.
;   in:     DE = the cell
;   uses:   A, BC, HL
paint_kept_character:
        call find_kept_character
        ret nc
        ld a,(hl)
        or a
        ret z
        inc hl
        push hl
        call glyph
        ex (sp),hl
        ld c,(hl)
        pop hl
        jp paint_cell

; For a room that has just been painted. The last one's own text is forgotten.
;   uses:   A, BC, DE, HL
print_panel_text:
        ld de,0
.cell:  call is_in_room
        push af
        call c,forget_character
        pop af
        call nc,paint_kept_character
        inc de
        ld a,d
        cp 3
        jr nz,.cell
        ret

; For a new game.
;   uses:   BC, DE, HL
forget_text:
        ld hl,KEPT_TEXT
        ld de,KEPT_TEXT+1
        ld bc,64*KEPT_ROWS-1
        ld (hl),0
        ldir
        ret

        reserve text_is_panels,1
        reserve_pages KEPT_TEXT,(KEPT_ROWS+3)/4
