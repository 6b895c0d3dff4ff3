; Addresses on the screen.

        order 10

; Fills LINE_TABLE: a page of each pixel line's low byte, then a page of its high byte.
;   uses:   A, B, DE, HL
make_line_table:
        ld de,LINE_TABLE
        ld hl,SCREEN
        ld b,8
.line:  ld a,l
        ld (de),a
        inc d
        ld a,h
        ld (de),a
        dec d
        inc h
        dec b
        call z,next_cell_row
        inc e
        jr nz,.line
        ret

        assert low LINE_TABLE = 0

; Finishes a step down the screen when `inc h` has left the bottom line of a cell.
;   in:     HL = the address after `inc h`
;   out:    HL = the right address, B = 8, the lines until this is needed again
;   uses:   A
next_cell_row:
        ld b,8
        ld a,l
        add a,32
        ld l,a
        ret c                   ; into the next third, where H is already right
        ld a,h
        sub b
        ld h,a
        ret

; The body of a routine that does the same, and keeps B.
enter_next_cell macro
        push bc
        call next_cell_row
        pop bc
        ret
        endm
