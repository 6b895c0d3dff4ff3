; Printing on the scenery. What would go past the right of the screen is lost.

        order 400
        export print_at,print_label,print_text,rub_out_rest

; Sets where the next character goes, and its colours.
;   in:     D = the row, E = the column, A = the attribute
print_at:
        ld (print_attribute),a
        ld (print_column),de
        hook print_start
        ret

; The same as `print_text`, for text on the panel that is always in one place. It is printed once.
print_label:
        ld a,(panel_is_blank)
        or a
        jr nz,print_text
        pop hl
        ld de,print_column
.pass:  ld a,(hl)
        inc hl
        or a
        jr z,print_text.done
        ex de,hl
        inc (hl)
        ex de,hl
        jr .pass

; Prints the text after the call, which ends with a 0.
;   uses:   A, BC, DE, HL
print_text:
        pop hl
.next:  ld a,(hl)
        inc hl
        or a
        jr z,.done
        push hl
        call print_character
        pop hl
        jr .next
.done:  jp (hl)

;   in:     A = the character
;   uses:   A, BC, DE, HL
print_character:
        ld l,a
        ld de,(print_column)
        ld a,e
        cp 32
        ret nc
        inc a
        ld (print_column),a
        spend 300
        call cell_in_row
        ld a,l
        hook character_printed  ; A = L = the character, DE = its cell
        call glyph
        ld a,(print_attribute)
        ld c,a
        call cell_shows
        ret z
        spend 570
        hook character_paint
        call paint_cell
        jp mark_cell

;   in:     A = a character
;   out:    HL = its eight lines
;   uses:   BC
glyph:  ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        ld bc,font-8*' '
        if FONT_CHARACTERS < 96
        cp ' '+FONT_CHARACTERS
        jr c,.own
        ld bc,$3D00-8*' '       ; the ROM has the rest
.own:
        endif
        add hl,bc
        ret

; Most of a score that has changed is as it was.
;   in:     HL = eight lines, C = an attribute, DE = a cell
;   out:    Z if the cell has them
;   uses:   A
cell_shows:
        push de
        push hl
        ld a,d
        add a,high SCENERY_COLOURS
        ld d,a
        ld a,(de)
        cp c
        jr nz,.known
        ld a,d
        and 3
        add a,a
        add a,a
        add a,a
        or high SCENERY
        ld d,a
        rept 7
        ld a,(de)
        cp (hl)
        jr nz,.known
        inc hl
        inc d
        endr
        ld a,(de)
        cp (hl)
.known: pop hl
        pop de
        ret

; Prints spaces as far as something ended before, and notes where it ends now.
;   in:     HL = where that is kept
;   uses:   A, BC, DE, HL
rub_out_rest:
        ld b,(hl)
        ld a,(print_column)
        ld (hl),a
.space: ld a,(print_column)
        cp b
        ret nc
        push bc
        ld a,' '
        call print_character
        pop bc
        jr .space

        reserve print_column,2  ; and the row
        reserve print_attribute,1
