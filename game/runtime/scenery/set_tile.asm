; Tiles that scripts change.

; Changes the tile at a pixel, if that is in the play area or on a screen.
;   in:     A = the tile, D = y, E = x
;   uses:   everything but IX
set_tile_at:
        ld c,a
        call cell_at
        call is_in_room
        ret nc
        ld a,c
        jr set_tile

; Leaves the room's ground in a cell.
;   in:     DE = the cell
;   uses:   everything but IX
take_tile:
        ifdef LINKED_fill
        call ground_of_cell
        else
        xor a
        endif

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
        ifdef LINKED_edge_walls
        ld a,1
        ld (edges_are_stale),a
        endif
        ifdef LINKED_kept_text
        call forget_character
        endif
        call repaint_cell
        ifdef LINKED_stamps
        call row_of_cell
        ld bc,$0101
        call mend_stamps
        endif
        ret

