; The scenery: the room without its sprites. A clean copy of it is kept, to erase sprites from.
; TILE_MAP has each cell's tile, and CELL_FLAGS that tile's flags.

        order 40
        export TILE_MAP

; Paints the tiles that are not empty.
;   uses:   A, BC, DE, HL
paint_tiles:
        ld de,0
.cell:  ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        or a
        call nz,paint_tile
        inc de
        ld a,d
        cp 3
        jr nz,.cell
        ret

;   in:     A = the tile, DE = the cell
;   uses:   A, BC, HL
paint_tile:
        ld c,a
        ld b,0
        ld h,b
        ld l,c
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,bc               ; a tile is an attribute and eight lines
        ld bc,tiles
        add hl,bc
        ld c,(hl)
        inc hl

;   in:     HL = eight lines, C = an attribute, DE = the cell
;   uses:   A, B, HL
paint_cell:
        hook cell_paint
        ld b,d
        ld a,d
        add a,high SCENERY_COLOURS
        ld d,a
        ld a,c
        ld (de),a
        ld a,b
        add a,a
        add a,a
        add a,a
        or high SCENERY
        ld d,a
        rept 8
        ld a,(hl)
        ld (de),a
        inc hl
        inc d
        endr
        ld d,b
        ret

; Gives every cell the flags of its tile.
;   uses:   A, BC, DE, HL
flag_cells:
        ld de,TILE_MAP
        ld bc,CELL_FLAGS
.cell:  ld a,(de)
        call flags_of_tile
        ld (bc),a
        inc de
        inc bc
        ld a,b
        or a
        jr nz,.cell
        ret

;   in:     A = a tile
;   out:    A
;   uses:   HL
flags_of_tile:
        add a,low tile_flags
        ld l,a
        adc a,high tile_flags
        sub l
        ld h,a
        ld a,(hl)
        ret

; Makes the scenery all paper, in the game's colours.
;   uses:   BC, DE, HL
clear_scenery:
        ld hl,SCENERY
        ld de,SCENERY+1
        ld bc,BITMAP_BYTES
        ld (hl),0
        ldir
        ld (hl),BLANK_ATTRIBUTE
        ld bc,767
        ldir
        ret

; Copies the scenery to the screen, which is blacked out meanwhile.
;   uses:   A, BC, DE, HL
show_scenery:
        ld hl,ATTRIBUTES
        ld de,ATTRIBUTES+1
        ld bc,767
        ld (hl),(BLANK_ATTRIBUTE & %01111000)|(BLANK_ATTRIBUTE >> 3 & 7)
        ldir
        ld hl,SCENERY
        ld de,SCREEN
        iflinked veil
        ld bc,BITMAP_BYTES
        ldir
        jp show_veiled_colours
        endif
        ld bc,SCREEN_BYTES
        ldir
        ret

        assert (SCREEN & $1FFF) = 0 && SCENERY_COLOURS = SCENERY+BITMAP_BYTES
        assert (SCENERY & $1FFF) = 0 && CELL_FLAGS+768 = $10000
        reserve_pages TILE_MAP,3
