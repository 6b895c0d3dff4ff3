; A wall or a floor right behind an exit is touched from the edge.

        order 350
        export beyond_toucher

        on edge_surveyed,10
        call note_tiles_beyond
        endon

; As `touch_under`, but for the cells beyond those of some edges that the body is against.
beyond_toucher macro width,height,edges,toucher
        ld a,(blockable_sides)
        and edges
        ret z
        edges_bumped width,height
        ret z
        ld bc,256*height+width
        ld hl,toucher
        jp touch_beyond
        endm

; Keeps the tiles along the near edge of the room that is laid out.
;   in:     C = the side that it is on
;   uses:   A, DE, HL
note_tiles_beyond:
        push bc
        call find_tiles_beyond
        ex de,hl
        ld a,24
        ld hl,TILE_MAP+AREA_LEFT/8
        rrc c
        jr c,.column
        ld hl,TILE_MAP+AREA_RIGHT/8
        rrc c
        jr c,.column
        ld hl,TILE_MAP+32*(AREA_TOP/8)
        rrc c
        jr c,.row
        ld hl,TILE_MAP+32*(AREA_BOTTOM/8)
.row:   ld bc,32
        ldir
        pop bc
        ret
.column:
        ldi
        ld bc,31
        add hl,bc
        dec a
        jr nz,.column
        pop bc
        ret

;   in:     C = a side
;   out:    HL = its tiles, by row or by column
;   uses:   A, DE
find_tiles_beyond:
        ld a,c
        srl a
        cp 4
        adc a,-1                ; the number of its bit
        rrca
        rrca
        rrca
        ld e,a
        ld d,0
        ld hl,tiles_beyond
        add hl,de
        ret

;   in:     A = the sides, and the rest as `touch_under`
;   out:    carry if the search was stopped
;   uses:   everything but IX
touch_beyond:
        ld (.sides+1),a
        call survey_own_edges
        call cells_of_body
        ld h,1
.sides: ld a,0
        and h
        push bc
        push de
        push hl
        call nz,.along
        pop hl
        pop de
        pop bc
        ret c
        sla h
        jr nc,.sides
        or a
        ret
.along: cp %0100
        jr c,.known
        ld d,e
        ld b,c
.known: ld c,a
        push de
        call find_tiles_beyond
        pop af
        ld e,a
        add hl,de
        jr .touch
.next:  inc hl
        iflinked touch_once
        call .is_same_tile
        jr nz,.touched
        endif
.touch: push bc
        push hl
        ld a,(hl)
        ld hl,(touch_routine)
        call call_hl
        pop hl
        pop bc
        ret c
        ld a,(next_room)
        add a,255
        ret c
.touched:
        djnz .next
        or a
        ret

        iflinked touch_once
; NZ if the cell at HL is of the same large tile as the one before it.
.is_same_tile:
        push hl
        push bc
        ld a,(hl)
        ld hl,touched_large_tiles
        call find_large_tile
        sbc a,a
        ld d,b
        ld e,c
        pop bc
        pop hl
        ret z
        ld a,c
        cp %0100
        ld a,d
        jr c,.offset_known
        ld a,e
.offset_known:
        or a
        ret
        endif

        reserve tiles_beyond,4*32
