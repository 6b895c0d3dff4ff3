; Reading the scenery as it is without stamps. Under one, it is the cell's text or its tile.

        order 300

        on stamp_marked
        call mark_as_stamped
        endon

        on cell_paint
        call mark_as_bare
        endon

        on room_change
        call mark_all_as_bare
        endon

; Marks the cells of the stamp in IX. Painting a cell clears its mark.
;   uses:   A, BC, DE, HL
mark_as_stamped:
        call box_of_stamp
        call cell_in_row
        ld hl,STAMPED_CELLS
        add hl,de
.row:   ld d,l
        ld e,c
.cell:  ld (hl),1
        inc l
        dec e
        jr nz,.cell
        ld l,d
        ld d,e
        ld e,32
        add hl,de
        djnz .row
        ret

;   in:     DE = a cell
mark_as_bare:
        push hl
        ld hl,STAMPED_CELLS
        add hl,de
        ld (hl),0
        pop hl
        ret

;   uses:   BC, DE, HL
mark_all_as_bare:
        ld hl,STAMPED_CELLS
        ld de,STAMPED_CELLS+1
        ld bc,767
        ld (hl),0
        ldir
        ret

;   in:     HL = an attribute's address in the scenery
;   out:    A
bare_colour:
        push de
        ld a,h
        and 3
        ld de,0
        jr bare_byte

;   in:     HL = the address of eight pixels in the scenery
;   out:    A
bare_pixels:
        push de
        ld a,h
        and 7
        inc a
        ld e,a
        ld d,0
        ld a,h
        call eighth
        and 3

;   in:     A and L = the cell, DE = which of a tile's bytes stands for that at HL
;   out:    A; DE is popped
bare_byte:
        push hl
        add a,high STAMPED_CELLS
        ld h,a
        bit 0,(hl)
        jr z,.unstamped
        iflinked text_under_stamps
        call read_kept_character
        jr c,.known
        endif
        add a,high ((TILE_MAP-STAMPED_CELLS) & $FFFF)
        ld h,a
        ld a,(hl)
        push bc
        find_tile
        pop bc
        add hl,de
        ld a,(hl)
.known: pop hl
        pop de
        ret
.unstamped:
        pop hl
        ld a,(hl)
        pop de
        ret

        reserve_pages STAMPED_CELLS,3
