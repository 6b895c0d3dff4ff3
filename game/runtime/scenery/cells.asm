; From pixels to cells. A cell is its number in reading order, which is its attribute's offset.

        order 10
        export cell_at

; A divided by 8.
eighth: take_eighth
        ret

take_eighth macro
        rrca
        rrca
        rrca
        and 31
        endm

; The bit of a byte that is the pixel at x.
;   in:     A = x
;   out:    A
;   uses:   B
bit_of_x:
        and 7
        ld b,a
        ld a,128
        ret z
.shift: rrca
        djnz .shift
        ret

; Points HL at a pixel's cell in a table of cells.
;   in:     D = y, E = x
;   uses:   A
find_cell macro table
        ld l,d
        ld h,high LINE_TABLE
        ld a,e
        take_eighth
        or (hl)
        ld l,a
        ld a,d
        rlca
        rlca
        and 3
        add a,high (table)
        ld h,a
        endm

;   in:     D = y, E = x
;   out:    DE = the cell
;   uses:   A, HL
cell_at:
        find_cell 0
        ex de,hl
        ret

;   in:     D = the row, E = the column
;   out:    DE = the cell
;   uses:   A
cell_in_row:
        ld a,d
        rrca
        rrca
        rrca
        ld d,a
        and %11100000
        or e
        ld e,a
        ld a,d
        and 3
        ld d,a
        ret

;   in:     DE = a cell
;   out:    D = the row, E = the column
;   uses:   A
row_of_cell:
        ld a,e
        and %11100000
        or d
        rlca
        rlca
        rlca
        ld d,a
        ld a,e
        and 31
        ld e,a
        ret
