; Changing one large tile, whose cells are tiles that are numbered in reading order.

; Does nothing unless the old tile is at this pixel. One that was cut short stays so.
;   in:     D = y, E = x, H = the columns, L = the rows, B = the old first tile, C = the new one,
;           A = 1 if the new one is as large, or 0 if it is one cell
;   uses:   everything but IX
change_block:
        ld (.step+1),a
        call .tile_here
        sub b
        push hl
.up:    sub h
        jr c,.left
        push af
        ld a,d
        sub 8
        ld d,a
        pop af
        dec l
        jr nz,.up
        pop hl
        ret
.left:  add a,h
        pop hl
        add a,a
        add a,a
        add a,a
        neg
        add a,e
        ld e,a
.row:   push de
        push hl
.cell:  ld a,d
        cp 192
        jr nc,.next
        call .tile_here
        cp b
        ld a,c
        push bc
        push de
        push hl
        call z,set_tile_at
        pop hl
        pop de
        pop bc
.next:  inc b
        ld a,c
.step:  add a,0
        ld c,a
        ld a,e
        add a,8
        ld e,a
        dec h
        jr nz,.cell
        pop hl
        pop de
        ld a,d
        add a,8
        ld d,a
        dec l
        jr nz,.row
        ret

.tile_here:
        push de
        push hl
        call cell_at
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        pop hl
        pop de
        ret
