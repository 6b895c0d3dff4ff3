; Boxes of cells, of up to nine columns, that change on the scenery. Both routines take
;   in:     D = the first row, E = the first column, B = rows, C = columns
;   uses:   A, BC, DE, HL

        order 170

; Paints their tiles again, and has the screen show them.
repaint_cells:
        hook cells_repaint
        push bc
        push de
        call cell_in_row
.row:   push bc
        push de
.cell:  push bc
        spend 400
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        call paint_tile
        hook box_cell_painted
        pop bc
        inc e
        dec c
        jr nz,.cell
        pop de
        ld hl,32
        add hl,de
        ex de,hl
        pop bc
        djnz .row
        pop de
        pop bc

; Has the screen show them.
mark_cells:
        ld a,e
        call eighth
        ld l,a
        ld a,d
        add a,a
        add a,a
        add a,l
        ld l,a
        ld h,high CHANGED_CELLS
        bits_of_columns
.row:   ld c,l
        ld a,(hl)
        or d
        ld (hl),a
        inc l
        ld a,(hl)
        or e
        ld (hl),a
        ld l,c
        call note_changed_band
        ld a,c
        add a,4
        ld l,a
        djnz .row
        ret

; Gives the bits of some columns in a map of cells.
;   in:     E = the first, C = how many
;   out:    DE = those bits, in the byte of the first and the byte after it
;   uses:   A, C
bits_of_columns macro
        ld a,e
        ld de,0
.column:
        scf
        rr d
        rr e
        dec c
        jr nz,.column
        and 7
        jr z,.placed
.shift: srl d
        rr e
        dec a
        jr nz,.shift
.placed:
        endm
