; `change ... at`.

        order 100
        export change_tile_at

; Changes the whole of the tile at a pixel, if it is one that is listed.
;   in:     D = y, E = x; HL = a count, and so many pairs of a tile and what it becomes
;   uses:   everything but IX
change_tile_at:
        ld (.pairs+1),hl
        call cell_at
        call is_in_room
        ret nc
        iflinked large_tiles
        ld iy,.pairs
        jp for_whole_tile
        else
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        endif
.pairs: ld hl,0
        ld b,(hl)
.pair:  inc hl
        cp (hl)
        inc hl
        jr z,.found
        djnz .pair
        ret
.found: ld a,(hl)
        jp set_tile
