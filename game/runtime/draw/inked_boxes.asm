; Ink for a box whose width is not known beforehand.

        order 135

; Inks some cells of the scenery.
;   in:     A = the ink, D = the first row, E = the first column, B = rows, C = columns
;   uses:   A, B, DE, HL
ink_cells_of_scenery:
        push af
        ld a,d
        add a,a
        add a,a
        add a,a
        ld l,a
        ld h,high LINE_TABLE
        ld a,(hl)
        or e
        ld e,a
        inc h
        ld a,(hl)
        or high SCENERY
        ld d,a
        sla b
        sla b
        sla b
        pop af

;   in:     A = the ink, DE = the top left byte, B = lines, C = columns
;   uses:   A, HL
ink_box:
        push bc
        push af
        entry_for_columns inkers
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld c,b
        pop af
        ld b,a
        call call_hl
        pop bc
        ret

        assert (SCENERY & SCREEN) = SCREEN
