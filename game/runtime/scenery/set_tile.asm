; Tiles that scripts change.

        order 80
        export set_tile_at,take_tile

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
        default tile_taken      ; it gives A = what is left at cell DE
        xor a
        enddefault

;   in:     A = the tile, DE = the cell
;   uses:   everything but IX
set_tile:
        ld hl,TILE_MAP
        add hl,de
        cp (hl)
        ret z
        hook tile_change        ; A = the new tile, (HL) = the old
        ld (hl),a
        call flags_of_tile
        ld hl,CELL_FLAGS
        add hl,de
        hook flags_change       ; A = the new flags, (HL) = the old
        ld (hl),a
        hook tile_changed       ; DE = the cell
        call repaint_cell
        hook tile_repainted     ; DE = the cell
        ret

