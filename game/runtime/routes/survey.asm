; Making a flow field ready for a flood. Its nodes lose the mark that the flood will use, and keep
; their ways. If the scenery has changed, its walls are found again too.

        order 40
        export surveyor

AREA_COLUMNS equ (AREA_RIGHT-AREA_LEFT+1)/8
AREA_ROWS equ (AREA_BOTTOM-AREA_TOP+1)/8
FIRST_CELL equ AREA_TOP/8*32+AREA_LEFT/8

; Each of these starts on the field in IY, and does the first slice.
start_wiping:
        ld hl,wipe_rows
        jr start_on_rows

start_survey:
        res WALLS_HAVE_CHANGED,(iy+FIELD_STATUS)
        ld hl,survey_rows

start_on_rows:
        ld (next_slice),hl
        xor a
        ld (rows_done),a
        jp (hl)

; A slice of wiping. The flood starts after the last.
wipe_rows:
        ld a,(nodes_this_slice)
        rrca
        rrca                    ; a row is as much work as four nodes of a flood
.row:   push af
        spend 300+27*AREA_COLUMNS
        call find_row
        ld a,c
        or NODE_WALL
        ld c,a
        ld b,(AREA_COLUMNS+3)/4
.nodes: rept 4
        ld a,(hl)
        and c
        ld (hl),a
        inc hl
        endr
        djnz .nodes
        call count_row
        pop bc
        jp z,start_flood
        ld a,b
        dec a
        jr nz,.row
        ret

; A body of one cell is the quickest to survey for, so it gets a row more.
survey_rows:
        call terrain_of_field
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld (.survey+1),hl
        ld a,b
        or c
        cp 2
        ld a,NODES_A_SLICE/8
        adc a,0
.row:   push af
        spend 400+68*AREA_COLUMNS
        call find_row
        ld de,AREA_COLUMNS-1
        add hl,de
        push hl
        ld a,(rows_done)
        ld d,a
        call cell_in_row
        ld hl,FIRST_CELL
        add hl,de
        pop de
        ld b,AREA_COLUMNS
.survey:
        call 0
        call count_row
        pop bc
        jr z,.done
        ld a,b
        dec a
        jr nz,.row
        ret
.done:  set IS_SURVEYED,(iy+FIELD_STATUS)
        call wall_off_bottom
        jp start_flood

;   out:    HL = the first node of the next row, C = the bits that a node keeps
;   uses:   A, DE
find_row:
        ld a,(rows_done)
        add a,AREA_TOP/8
        ld d,a
        ld e,AREA_LEFT/8
        ld a,(iy+FIELD_VALID)
        or NODE_WAYS
        ld c,a
        jp find_node

;   out:    Z if that was the last
;   uses:   A, HL
count_row:
        ld hl,rows_done
        inc (hl)
        ld a,(hl)
        cp AREA_ROWS
        ret

; A tall body has no room in the last rows.
wall_off_bottom:
        call terrain_of_field
        ld d,AREA_BOTTOM/8
.row:   dec b
        ret z
        push bc
        push de
        ld e,0
        call find_node
        ld bc,NODES_A_ROW-2
        call fill_with_walls
        pop de
        pop bc
        dec d
        ret m
        jr .row

; Surveys a row from right to left. A cell that blocks makes a wall of each node that would cover it.
;   in:     HL = its last cell, DE = its last node, B = how many, C = the bits that a node keeps
;   uses:   everything but IY
surveyor macro columns,rows,table,read,mask,value
        ld a,h
        add a,high (table)
        ld h,a
        if columns > 1
        ld ixl,columns          ; counts down the nodes that the last obstacle is in the way of
        endif
.cell:  test_cell read,mask,value
        jr z,.obstacle
        if columns > 1
        dec ixl
        jr nz,.wall
        inc ixl
        endif
        ld a,(de)
        and c
        ld (de),a
        dec l
        dec de
        djnz .cell
        ret
.obstacle:
        if columns > 1
        ld ixl,columns
        endif
.wall:  ld a,NODE_WALL
        ld (de),a
        if rows > 1
        ld a,rows-1
        call wall_off_above
        endif
        dec l
        dec de
        djnz .cell
        ret
        endm

; Makes walls of the nodes above one, as far as the top of the play area.
;   in:     DE = the node, A = how many
;   uses:   A and the alternate set
wall_off_above:
        push de
        exx
        pop hl
        ld b,a
        ld a,(rows_done)
        ld de,-NODES_A_ROW
.node:  dec a
        jp m,.done
        add hl,de
        ld (hl),NODE_WALL
        djnz .node
.done:  exx
        ret

        reserve rows_done,1
