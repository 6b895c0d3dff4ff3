; Ladders right behind an exit down. One that does not go on into this room has its top at the edge.

        order 260
        export LADDER_BELOW

        on edge_surveyed,20
        call note_row_below
        endon

LADDER_BELOW equ 32

; Keeps the flags of the first row of the room that is laid out, if that is the one below.
;   in:     C = the side that it is on
;   uses:   DE, HL
note_row_below:
        bit 2,c
        ret z
        push bc
        ld hl,CELL_FLAGS+4*AREA_TOP
        ld de,ROW_BELOW
        ld bc,32
        ldir
        pop bc
        ret

; `is_at_ladder` for the pixel at x = E on the line below the play area.
ladder_below:
        ld a,(blockable_sides)
        and %0100
        ret z
        push de
        call survey_own_edges
        pop de
        ld a,e
        call eighth
        ld l,a
        ld h,high ROW_BELOW
        ld a,(hl)
        and LADDER
        add a,255
        ret

;   in:     A = walls
;   out:    A = the same, but LADDER_BELOW has become FLOOR_BELOW if it is a top
;   uses:   D, HL
tops_as_floors:
        bit 5,a
        ret z
        ld d,a
        ld a,AREA_BOTTOM
        call is_at_ladder
        ld a,d
        ret c
        or FLOOR_BELOW
        ret

        assert LADDER_BELOW = 1<<5
        reserve_pages ROW_BELOW,1
