; The changed tiles of the rooms that have been left. Each is a room's number, a cell and a tile.
; When the list is full, further changes are forgotten.

; Brings the present room's entries up to date.
;   uses:   everything
remember_changes:
        ld de,CELL_FLAGS        ; free until the next room is flagged
        call unpack_tiles
        call revise_changes
        ld de,0
.cell:  ld hl,CELL_FLAGS
        add hl,de
        ld a,(hl)
        ld hl,TILE_MAP
        add hl,de
        cp (hl)
        call nz,.add
        inc de
        ld a,d
        cp 3
        jr nz,.cell
        ret
.add:   ld a,(hl)
        ld hl,(changes_end)
        ld bc,changes+4*MOST_CHANGES
        or a
        sbc hl,bc
        ret z
        add hl,bc
        ld bc,(present_room)
        ld (hl),c
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),a
        inc hl
        ld (changes_end),hl
        ld (hl),0
        ret

; Gives the present room's entries their cells' tiles, and drops those that are as they first were.
; So an old change keeps its place when the list is full.
;   in:     CELL_FLAGS = the tiles as they first were
;   out:    CELL_FLAGS = the same with these changes
;   uses:   A, BC, DE, HL, IY
revise_changes:
        ld iy,changes
        ld de,changes
.entry: ld a,(iy+0)
        or a
        jr z,.end
        ld hl,present_room
        cp (hl)
        jr nz,.keep
        ld c,(iy+1)
        ld b,(iy+2)
        ld hl,TILE_MAP
        add hl,bc
        ld a,(hl)
        ld hl,CELL_FLAGS
        add hl,bc
        cp (hl)
        jr z,.next
        ld (hl),a
        ld (iy+3),a
.keep:  push iy
        pop hl
        ld bc,4
        ldir
.next:  ld bc,4
        add iy,bc
        jr .entry
.end:   ld (de),a
        ld (changes_end),de
        ret

; Makes the present room's changes again.
;   uses:   A, BC, DE, HL
replay_changes:
        ld hl,changes
.entry: ld a,(hl)
        or a
        ret z
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld bc,(present_room)
        cp c
        ld a,(hl)
        inc hl
        jr nz,.entry
        push hl
        ld hl,TILE_MAP
        add hl,de
        ld (hl),a
        call paint_tile
        pop hl
        jr .entry

        reserve changes_end,2
PAGES_OF_CHANGES equ (4*MOST_CHANGES+256)/256
        reserve_pages changes,PAGES_OF_CHANGES
