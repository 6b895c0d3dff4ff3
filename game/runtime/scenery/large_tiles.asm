; Large tiles. Each of their cells is a tile of its own, so they are known by a list. An entry has
; a number of cells, a number of columns, and the cells' tiles, with 0 for a hole. A 0 ends it.

        order 110
        export for_whole_tile
        stack 40                ; laying one goes through the cells of each that it covers

;   in:     A = a tile, HL = where in the list to start
;   out:    carry if it is in a large one; then HL = that entry, B = its row in that, C = its column
;   uses:   A
find_large_tile:
        or a
        ret z
.entry: ld c,(hl)
        inc c
        dec c
        ret z
        push hl
        inc hl
        inc hl
        ld b,0
        cpir
        jr z,.found
        pop bc
        jr .entry
.found: pop hl
        ld a,(hl)
        sub c
        dec a
        inc hl
        ld b,-1
.row:   inc b
        sub (hl)
        jr nc,.row
        add a,(hl)
        ld c,a
        dec hl
        ret

; Calls a routine for a cell, and for any others of the same large tile. A tile that is drawn over
; others is listed once for each background, so every entry that has this cell is tried.
;   in:     DE = the cell, IY = the routine, which is given a cell in DE and its tile in A
;   uses:   everything but IX
for_whole_tile:
        ld (.call+1),iy
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        push af
        ld hl,large_tiles
        call find_large_tile
        jr c,.entry
        pop af
.call:  jp 0
.entry: push de
        ld iy,.if_there
        call for_each_part
        pop de
        pop af
        push af
        call find_large_tile
        jr c,.entry
        pop af
        ret
.if_there:
        ld hl,TILE_MAP
        add hl,de
        cp (hl)
        jr z,.call
        ret

; Calls a routine for each cell of the room that a large tile would cover.
;   in:     HL = its entry, DE = a cell, B and C = the row and the column of it that are to be there,
;           IY = the routine, which is given a cell in DE and the entry's tile for it in A
;   out:    HL = the next entry
;   uses:   everything but IX
for_each_part:
        push ix
        push iy
        pop ix
        call row_of_cell
        ld a,d
        sub b
        ld d,a
        ld a,e
        sub c
        ld e,a
        ld b,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld iyl,c
.part:  ld a,(hl)
        inc hl
        push bc
        push de
        push hl
        push iy
        or a
        call nz,.visit
        pop iy
        pop hl
        pop de
        pop bc
        inc e
        dec c
        jr nz,.next
        ld c,iyl
        ld a,e
        sub c
        ld e,a
        inc d
.next:  djnz .part
        pop ix
        ret
.visit: ld c,a
        ld a,e
        cp 32
        ret nc
        ld a,d
        cp 24
        ret nc
        call cell_in_row
        call is_in_room
        ret nc
        ld a,c
        jp (ix)
