; Tiles that scripts change.

; Changes the tile at a pixel, if that is in the play area or on a screen.
;   in:     A = the tile, D = y, E = x
;   uses:   everything but IX
set_tile_at:
        ld c,a
        call in_a_screen
        jr nz,.set
        ld a,e
        sub AREA_LEFT
        ld b,a
        ld a,AREA_RIGHT-AREA_LEFT
        cp b
        ret c
        ld a,d
        sub AREA_TOP
        cp AREA_BOTTOM-AREA_TOP+1
        ret nc
.set:   call cell_at
        ld a,c

;   in:     A = the tile, DE = the cell
;   uses:   everything but IX
set_tile:
        ld hl,TILE_MAP
        add hl,de
        cp (hl)
        ret z
        ifdef LINKED_tile_counts
        call recount_tile
        endif
        ld (hl),a
        call flags_of_tile
        ld hl,CELL_FLAGS
        add hl,de
        ifdef LINKED_fields
        call note_new_tile
        endif
        ld (hl),a
        call repaint_cell
        ifdef LINKED_stamps
        call row_of_cell
        ld bc,$0101
        call mend_stamps
        endif
        ret

; Changes every cell of the play area that has one tile.
;   in:     B = that tile, C = the new one
;   uses:   everything but IX
change_tiles:
        ld (.tiles+1),bc
        ld hl,TILE_MAP
        ld bc,768
.find:  ld a,(.tiles+2)
        cpir
        ret nz
        push af
        push bc
        push hl
        ld de,-TILE_MAP-1
        add hl,de
        ex de,hl
        call centre_of_cell
.tiles: ld bc,0
        ld a,c
        call set_tile_at
        pop hl
        pop bc
        pop af
        jp pe,.find
        ret
