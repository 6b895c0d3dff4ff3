; The scenery: the room without its sprites. A clean copy of it is kept, to erase sprites from.

; Paints a room on the copy, and shows it.
;   in:     HL = runs of cells in reading order, each a length and a tile's number, then a 0
;   out:    HL = after the 0
;   uses:   A, BC, DE
paint_scenery:
        ld de,SCENERY+BITMAP_BYTES
.run:   ld a,(hl)
        inc hl
        or a
        jr z,.show
        ld b,a
        ld c,(hl)
        inc hl
        push hl
.cell:  call paint_cell
        inc de
        djnz .cell
        pop hl
        jr .run
.show:  push hl
        ld hl,SCENERY
        ld de,SCREEN
        ld bc,SCREEN_BYTES
        ldir
        pop hl
        ret

; Paints one tile on the copy.
;   in:     C = the tile's number, DE = the cell's attribute
;   uses:   A, HL
paint_cell:
        push bc
        push de
        ld b,0
        ld h,b
        ld l,c
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,bc               ; a tile is an attribute and eight lines
        ld bc,tiles
        add hl,bc
        ld a,(hl)
        ld (de),a
        ld a,d
        and 3                   ; the third of the screen
        add a,a
        add a,a
        add a,a
        or high SCENERY
        ld d,a
        ld b,8
.line:  inc hl
        ld a,(hl)
        ld (de),a
        inc d
        djnz .line
        pop de
        pop bc
        ret

        assert (SCENERY & $1FFF) = 0
