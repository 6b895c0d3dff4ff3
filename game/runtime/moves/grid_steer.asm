        order 220
        export grid_steer

; Goes on along a grid, and turns the way of a wish as soon as that is free.
;   in:     D = y, E = x, BC = the speed in 256ths, IY = the grid
;   out:    A = the bumps
;   uses:   everything but IX
grid_steer:
        push bc
        call bits_of_wish
        pop bc
        jr z,.remembered
        ld (ix+EARLY_TURN),a
.remembered:
        ld hl,.list_ways
        jp grid_go

; Of two keys that are held, the one that makes a turn comes first.
.list_ways:
        ld a,(ix+HEADING)
        and %0011
        ld a,%0011
        jr z,.turn_first
        ld a,%1100
.turn_first:
        and (ix+EARLY_TURN)
        ld (hl),a
        inc hl
        xor (ix+EARLY_TURN)
        ld (hl),a
        inc hl
        ld a,(ix+HEADING)
        ld (hl),a
        ret
