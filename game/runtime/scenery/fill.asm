; What is left where a tile has been collected or broken.

        order 380
        export ground_of_cell

        on tile_taken
        call ground_of_cell
        endon

; For each room, `fills` has the first column of its area and the columns of its fill, the same for
; rows, and then the fill's first tile.
FILL_BYTES equ 5

; The part of the room's fill that belongs in a cell.
;   in:     DE = the cell
;   out:    A
;   uses:   BC, HL
ground_of_cell:
        push de
        call row_of_cell
        ld hl,fills-FILL_BYTES
        ld bc,FILL_BYTES
        ld a,(present_room)
.room:  add hl,bc
        dec a
        jr nz,.room
        ld a,e
        call .within
        ld e,a
        ld a,d
        ld d,c
        call .within
        ld b,a
        inc b
        ld a,(hl)
        add a,e
        sub d
.row:   add a,d
        djnz .row
        pop de
        ret

; From a column or a row in A, how far into the fill it is in A, and the fill's size in C.
.within:
        sub (hl)
        inc hl
        ld c,(hl)
        inc hl
.whole: sub c
        jr nc,.whole
        add a,c
        ret
