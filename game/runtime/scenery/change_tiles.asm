; `change`, for a whole room.

        order 90
        export change_tiles

; Changes every cell of the play area that has one tile.
;   in:     B = that tile, C = the new one
;   uses:   everything but IX
change_tiles:
        ld (.tiles+1),bc
        hook tiles_change       ; B = the old tile, C = the new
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
        call is_in_room
.tiles: ld bc,0
        ld a,c
        call c,set_tile
        pop hl
        pop bc
        pop af
        jp pe,.find
        ret
