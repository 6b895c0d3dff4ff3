; The scenery that an outline can catch on.

        order 190

; Adds the centre of each solid cell that has an open one beside it and a node within an arm.
;   uses:   A, BC, DE, HL
list_rocks:
        ld hl,CELL_FLAGS
.row:   count_work 2
        ld b,4
.eight: ld c,l                  ; most cells are open, so they are tried eight at a time
        ld a,(hl)
        rept 7
        inc l
        or (hl)
        endr
        rra                     ; solid
        call c,.cells
        inc hl
        djnz .eight
        ld a,h
        or a
        jr nz,.row
        ret
.cells: count_work 1
        ld l,c
        ld c,8
.cell:  bit 0,(hl)
        call nz,.solid
        dec c
        ret z
        inc l
        jr .cell
.solid: push bc
        push hl
        count_work 2
        call is_exposed
        jr nc,.done
        count_work 2
        ld de,-CELL_FLAGS & $FFFF
        add hl,de
        ex de,hl
        call centre_of_cell
        ld b,d
        ld c,e
        ld a,(base_nodes)
        call look_near
        call next_near
        ld d,b
        ld e,c
        ld c,ROCK
        call nz,list_point
.done:  pop hl
        pop bc
        ret

;   in:     HL = a cell's flags
;   out:    carry if a cell of the screen above, below or beside it is not solid
;   uses:   A, DE
is_exposed:
        ld a,l
        and 31
        ld de,-1
        call nz,.is_open
        ret c
        ld a,l
        inc a
        and 31
        ld de,1
        call nz,.is_open
        ret c
        ld de,32
        call .is_open
        ret c
        ld de,-32
.is_open:
        push hl
        add hl,de
        ld a,h
        cp high CELL_FLAGS
        ld a,(hl)
        pop hl
        ccf
        ret nc
        cpl
        rra
        ret
