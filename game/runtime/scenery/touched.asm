        order 360
        export note_touched_cell,touched_place

; Sets `touched` to the centre of a cell.
;   in:     DE = the cell
;   out:    A = its tile
;   uses:   DE, HL
note_touched_cell:
        ld hl,TILE_MAP
        add hl,de
        call centre_of_cell
        ld (touched_place),de
        ld a,(hl)
        ret

        reserve touched_place,2
