; What `follow_segment` does at each pixel. A segment passes behind stamps and solid tiles.
; IY is the segment.

        order 110

;   in:     D = y, E = x
;   out:    HL = the cell's flags, and Z if a segment shows there
;   uses:   A
shows_segments:
        find_cell CELL_FLAGS
        iflinked stamps
        add a,high ((STAMPED_CELLS-CELL_FLAGS) & $FFFF)
        push hl
        ld h,a
        bit 0,(hl)
        pop hl
        ret nz
        endif
        bit 0,(hl)              ; solid
        ret

; Draws the segment's pixel at D = y and E = x, unless something hides it there.
;   uses:   A, BC, DE, HL
plot_segment:
        call shows_segments
        ret nz
        push hl
        call find_pixel
        ld a,c
        ld c,(hl)
        or c
        ld (hl),a
        xor c
        ld c,a                  ; not 0 if anything has changed
        pop de
        ld a,d
        sub high CELL_FLAGS
        ld d,a
        ld a,(iy+SEGMENT_INK)
        cp 255
        jr z,.inked
        ld hl,SCENERY_COLOURS
        add hl,de
        and %01000111
        ld b,a
        ld a,(hl)
        and %11111000
        or b
        cp (hl)
        ld (hl),a
        jp nz,mark_cell
.inked: ld a,c
        or a
        ret z
        jp mark_cell

; Paints that pixel's cell again, unless it was the last to be.
;   uses:   A, BC, DE, HL
rub_out_cell:
        call shows_segments
        ret nz
        ld a,h
        sub high CELL_FLAGS
        ld d,a
        ld e,l
        ld hl,(last_rubbed)
        sbc hl,de
        ret z
        ld (last_rubbed),de
        jp repaint_cell
