        order 370
        export collect

; Runs a handler for a collectable tile, and then takes the tile, unless the handler changed it.
;   in:     A = the tile, HL = the handler
;   out:    the handler's carry
;   uses:   everything but IX
collect:
        push af
        call call_hl
        pop bc
        push af
        ld de,(touched_place)
        call cell_at
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        sub b
        iflinked large_tiles
        ld iy,take_tile
        call z,for_whole_tile
        else
        call z,take_tile
        endif
        pop af
        ret
