; `chase` and `avoid` on a grid. Both take
;   in:     D = y and E = x of the place, BC = the speed in 256ths, IY = the grid
;   out:    A = the bumps
;   uses:   everything but IX

        order 230
        export grid_avoid,grid_chase

grid_avoid:
        ld hl,list_ways_from
        jr grid_seek

grid_chase:
        ld hl,list_ways_to

; It turns back from what it meets between two squares, such as a door that has just shut.
grid_seek:
        ld (grid_target),de
        ld (ix+EARLY_TURN),0
        call grid_go
        or a
        ret z
        ld b,a
        call way_into_line
        ld a,b
        ret z
        call opposite_way
        ld (ix+HEADING),a
        ld a,b
        ret

; The listers for `grid_go`.
list_ways_from:
        ld de,(grid_target)
        call chase_wish
        call opposite_wish
        jr list_ways_along

list_ways_to:
        ld de,(grid_target)
        call chase_wish

; The way that leads most directly along a wish comes first. An actor that never reverses takes
; any other sooner than stop, and turns back only at a dead end.
list_ways_along:
        call bits_of_wish
        ld c,a
        ld a,d
        call .size
        ld b,a
        ld a,e
        call .size
        cp b
        ld b,%0011
        jr nc,.major_known
        ld b,%1100
.major_known:
        bit 0,(iy+GRID_NEVER_REVERSES)
        jr z,.list
        ld a,c                  ; an axis with no wish still has two ways
        rrca
        or c
        cpl
        and %0101
        or c
        ld c,a
.list:  ld a,c
        and b
        ld (hl),a
        ld d,a
        inc hl
        xor c
        ld (hl),a
        bit 0,(iy+GRID_NEVER_REVERSES)
        ret z
        call opposite_way
        inc hl
        ld (hl),a
        ld a,d
        call opposite_way
        inc hl
        ld (hl),a
        ld a,(ix+HEADING)
        call opposite_way
        ld (last_resort),a
        ret
.size:  or a
        ret p
        neg
        ret

        reserve grid_target,2
