; A large tile is touched once, at the first of its cells that the search comes to.

        order 330
        export is_first_touched

;   in:     as in the loop of `touch_cells`: HL = a cell's flags, B = the rows that are left,
;           E = the columns that are left of C
;   out:    carry if this cell is to be touched
;   uses:   A
is_first_touched:
        push hl
        push bc
        ld bc,(TILE_MAP-CELL_FLAGS) & $FFFF
        add hl,bc
        ld a,(hl)
        ld hl,touched_large_tiles
        call find_large_tile
        pop hl
        ccf
        jr c,.known
        ld a,l
        sub e
        jr z,.on_y
        inc c
        dec c
        jr nz,.known
.on_y:  ld a,(rows_to_touch)
        sub h
        scf
        jr z,.known
        ld a,b
        cp 1
.known: ld b,h
        ld c,l
        pop hl
        ret

        reserve rows_to_touch,1
