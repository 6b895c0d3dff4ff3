; `tile(P) =` in a game that has large tiles.

        order 120
        export lay_tile

; Lays the whole of a tile, and takes the whole of any that it covers. The cell of it that is given
; goes at the pixel, but a large tile's first cell takes the place of one of its own size exactly.
;   in:     A = the tile, D = y, E = x
;   uses:   everything but IX
lay_tile:
        ld c,a
        call cell_at
        call is_in_room
        ret nc
        ld a,c
        push af
        ld hl,large_tiles
        call find_large_tile
        jr c,.large
        pop af
        jr lay_cell
.large: pop af
        push hl
        ld a,b
        or c
        call z,.line_up
        pop hl
        ld iy,lay_cell
        jp for_each_part
.line_up:
        push hl
        pop iy
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        ld hl,large_tiles
        call find_large_tile
        jr nc,.unlike
        ld a,(hl)
        cp (iy+0)
        jr nz,.unlike
        inc hl
        ld a,(hl)
        cp (iy+1)
        ret z
.unlike:
        ld bc,0
        ret

; The rest of a large tile that was there leaves the ground, or with the empty tile a hole.
;   in:     A = the tile, DE = the cell
;   uses:   everything but IX
lay_cell:
        ld hl,TILE_MAP
        add hl,de
        cp (hl)
        ret z
        ld (.laid+1),a
        ld (.take+1),de
        push af
        push de
        ld iy,.take
        call for_whole_tile
        pop de
        pop af
        jp set_tile
.take:  ld hl,0
        or a
        sbc hl,de
        ret z
.laid:  ld a,0
        or a
        jp z,set_tile
        jp take_tile
