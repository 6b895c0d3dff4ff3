; How many cells of the present room have each tile: a word for each, kept up to date.

        order 460
        export tile_counts

        on tile_change
        call recount_tile
        endon

        on tiles_laid,20
        call count_tiles
        endon

; Counts them afresh.
;   uses:   A, BC, DE, HL
count_tiles:
        ld hl,tile_counts
        ld de,tile_counts+1
        ld bc,2*TILE_KINDS-1
        ld (hl),0
        ldir
        call in_a_screen
        ld hl,AREA_CELLS-768    ; a panel's cells have the empty tile, but are not the room's
        jr nz,.scan
        ld (tile_counts),hl
.scan:  ld de,TILE_MAP
.cell:  ld a,(de)
        call count_one_more
        inc de
        ld a,d
        cp high (TILE_MAP+768)
        jr nz,.cell
        ret

; Notes that a cell is about to change.
;   in:     HL = its place in TILE_MAP, A = its new tile
;   uses:   BC
recount_tile:
        push hl
        push af
        ld a,(hl)
        call count_of_tile
        ld a,(hl)
        dec (hl)
        or a
        jr nz,.new
        inc hl
        dec (hl)
.new:   pop af
        call count_one_more
        pop hl
        ret

;   in:     A = a tile
;   uses:   BC, HL
count_one_more:
        call count_of_tile
        inc (hl)
        ret nz
        inc hl
        inc (hl)
        ret

;   in:     A = a tile
;   out:    HL = the address of its count
;   uses:   BC
count_of_tile:
        ld c,a
        ld b,0
        ld hl,tile_counts
        add hl,bc
        add hl,bc
        ret

AREA_CELLS equ (AREA_RIGHT-AREA_LEFT+1)/8*((AREA_BOTTOM-AREA_TOP+1)/8)
        reserve tile_counts,2*TILE_KINDS
