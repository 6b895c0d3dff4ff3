; The cells that scripts have given a tile that is none of their outcomes. Each is a room's number,
; a cell and a tile. When the list is full, further ones are forgotten.

        order 150
        export remember_writes,writes_were_lost

WRITES  equ CHANGES+REMEMBERED_BYTES

; Brings the present room's entries up to date.
;   in:     CELL_FLAGS = its tiles as they are otherwise remembered
;   uses:   everything
remember_writes:
        call revise_writes
        ld de,CELL_FLAGS
        ld hl,TILE_MAP
.cell:  ld a,(de)
        cp (hl)
        call nz,.differs
        inc l
        inc e
        jp nz,.cell
        inc h
        inc d
        jr nz,.cell
        ret
.differs:
        push de
        push hl
        ld a,d
        sub high CELL_FLAGS
        ld d,a
        call .add
        pop hl
        pop de
        ret
.add:   ld a,(hl)
        ld hl,(writes_end)
        ld bc,WRITES+4*MOST_WRITES
        or a
        sbc hl,bc
        jr z,.full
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
        ld (writes_end),hl
        ld (hl),0
        ret
.full:  ld hl,writes_were_lost  ; for tests to see
        ld (hl),1
        ret

; Gives the present room's entries their cells' tiles, and drops those that are not needed.
; So an old change keeps its place when the list is full.
;   in:     as above
;   out:    CELL_FLAGS = the same with these writes
;   uses:   A, BC, DE, HL, IY
revise_writes:
        ld iy,WRITES
        ld de,WRITES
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
        ld (writes_end),de
        ret

; Makes the present room's writes again.
;   uses:   A, BC, DE, HL
recall_writes:
        ld hl,WRITES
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

        reserve writes_end,2
        reserve writes_were_lost,1
