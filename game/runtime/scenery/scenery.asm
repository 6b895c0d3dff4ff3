; The scenery: the room without its sprites. A clean copy of it is kept, to erase sprites from.
; TILE_MAP has each cell's tile, and CELL_FLAGS that tile's flags.

        order 40
        export TILE_MAP

; Gives every cell the flags of its tile.
;   uses:   A, BC, DE, HL
flag_cells:
        ld hl,do_nothing
        jr paint_and_flag_cells.with

; The same, and paints those that are not empty.
paint_and_flag_cells:
        ld hl,paint_tile
.with:  ld (.paint+1),hl
        ld hl,(CELL_FLAGS+768) & $FFFF
        ld b,768/32
        ld a,(tile_flags)
        call fill_down
        ld hl,TILE_MAP
.next:  xor a
.cell:  or (hl)
        jr nz,.tile
        inc l
        jp nz,.cell
.page:  inc h
        ld a,h
        cp high (TILE_MAP+768)
        jr nz,.next
        ret
.tile:  push hl
        ld c,a
        ld e,l
        ld a,h
        add a,high ((CELL_FLAGS-TILE_MAP) & $FFFF)
        ld d,a
        ld b,0
        ld hl,tile_flags
        add hl,bc
        sub high CELL_FLAGS
        ld b,a
        ld a,(hl)
        ld (de),a
        ld d,b
        ld a,c
.paint: call 0
        pop hl
        inc l
        jp nz,.next
        jr .page

;   in:     A = a tile
;   out:    HL = its attribute, which its eight lines follow
;   uses:   BC
find_tile macro
        ld c,a
        ld b,0
        ld h,b
        ld l,c
        add hl,hl
        add hl,hl
        add hl,hl
        rept TILE_BYTES-8
        add hl,bc
        endr
        ld bc,tiles
        add hl,bc
        endm

;   in:     A = the tile, DE = the cell
;   uses:   A, BC, HL
paint_tile:
        find_tile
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
        rept 7
        ld a,(hl)
        ld (de),a
        inc hl
        inc d
        endr
        ld a,(hl)
        ld (de),a
        ld d,b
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
;   uses:   A, B, DE, HL
clear_scenery:
        ld hl,SCENERY+SCREEN_BYTES
        ld b,768/32
        ld a,BLANK_ATTRIBUTE
        call fill_down
        ld b,BITMAP_BYTES/32
        xor a
        jp fill_down

; Hides the screen's pixels.
;   uses:   A, B, DE, HL
black_out:
        default blackout        ; it gives A = an attribute whose ink is its paper
        ld a,(BLANK_ATTRIBUTE & %01111000)|(BLANK_ATTRIBUTE >> 3 & 7)
        enddefault
        ld hl,ATTRIBUTES+768
        ld b,768/32
        jp fill_down

; Copies the scenery to the screen, which is blacked out meanwhile.
;   uses:   A, BC, DE, HL
show_scenery:
        call black_out
        ld hl,SCENERY
        ld de,SCREEN
        iflinked veil
        ld bc,BITMAP_BYTES
        call .copy
        jp show_veiled_colours
        else
        ld bc,SCREEN_BYTES
        endif
.copy:  rept 16
        ldi
        endr
        jp pe,.copy
        ret

        assert (SCREEN & $1FFF) = 0 && SCENERY_COLOURS = SCENERY+BITMAP_BYTES
        assert (SCENERY & $1FFF) = 0 && CELL_FLAGS+768 = $10000
        reserve_pages TILE_MAP,3
