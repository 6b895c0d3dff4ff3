; Flooding a flow field from its goal, breadth first.
;
; Two nodes that are side by side are never equally far from a third. So of a node's neighbours,
; all that its own ways do not lead to are further off, and get a way back to it.

        order 50

; The flood starts from every node at which the body would cover the goal.
start_flood:
        ld hl,flood
        ld (next_slice),hl
        res GOAL_HAS_MOVED,(iy+FIELD_STATUS)
        ld a,(iy+FIELD_VALID)
        cpl
        and FIRST_MARK
        jr nz,.mark
        ld a,NODE_MARKS^FIRST_MARK
.mark:  ld (iy+FIELD_MARK),a
        ld (iy+FIELD_VALID),NODE_MARKS
        ld ixl,a
        call terrain_of_field
        ld e,(iy+FIELD_GOAL)
        ld d,(iy+FIELD_GOAL+1)
        ld a,d
        inc a
        cp b
        jr nc,.rows_known
        ld b,a
.rows_known:
        call find_node
        ld de,FLOOD_QUEUE
.row:   push bc
        push hl
.node:  bit 7,(hl)
        jr nz,.next
        join_flood ixl
.next:  dec hl
        dec c
        jr nz,.node
        pop hl
        ld bc,-NODES_A_ROW
        add hl,bc
        pop bc
        djnz .row
        xor a
        jp pause_flood

; A flood that has reached everyone who asks gives way to one that is more needed.
flood:  dec (iy+FIELD_PATIENCE)
        jp p,spread
        inc (iy+FIELD_PATIENCE)
        ld a,(iy+FIELD_STATUS)
        and OUT_OF_DATE
        jr nz,.give_way
        call next_wanted_field
        ld iy,(field_being_built)
        dec b                   ; the field itself is the last to be looked at
        jr z,spread
.give_way:
        xor a
        call finish_building
        jp start_building

; A slice of the flood. The field is complete when the queue runs dry.
spread: ld a,(frames_until_due)
        push af
        call spread_slice
        pop bc
        call spend_slice
        ld iy,(field_being_built)
        ld hl,(flood_queue_ends)
        ld a,h
        cp l
        ret nz
        ld a,1<<IS_COMPLETE
        jp finish_building

; How long a slice takes is known only after it. If an interrupt came, it counts as no time.
;   in:     IXH = how many nodes short it fell, B = `frames_until_due` before it
;   uses:   A, C, HL
spend_slice:
        ld a,(nodes_this_slice)
        sub ixh
        ld c,a
        add a,a
        add a,c
        srl a
        srl a                   ; a node takes at least three quarters of a unit
        ld hl,clock
        add a,(hl)
        ld (hl),a
        ld a,(frames_until_due)
        cp b
        ret z
        ld a,(clock_at_interrupt)
        ld (hl),a
        ret

; Takes nodes from the queue, and marks their neighbours.
;   out:    IXH = how many nodes short of a slice it fell
;   uses:   A, BC, DE, HL, IXL, IYL
spread_slice:
        ld de,(flood_queue_ends)
        ld b,d
        ld d,high FLOOD_QUEUE
        ld a,(iy+FIELD_MARK)
        ld iyl,a
        or NODE_WALL
        ld ixl,a
        ld a,(nodes_this_slice)
        ld ixh,a
.node:  ld a,b
        cp e
        jp z,pause_flood
        ld l,a
        ld h,d
        ld a,(hl)
        inc h
        ld h,(hl)
        ld l,a
        inc b
        ld c,(hl)
        dec hl
        spread_to 1,0
        inc hl
        inc hl
        spread_to 0,1
        ld a,l
        add a,NODES_A_ROW-1
        ld l,a
        jr nc,.below
        inc h
.below: spread_to 2,3
        ld a,l
        sub 2*NODES_A_ROW
        ld l,a
        jr nc,.above
        dec h
.above: spread_to 3,2
        dec ixh
        jp nz,.node
        ld a,b

;   in:     A and E = the head and the tail of the queue
;   uses:   D
pause_flood:
        ld d,a
        ld (flood_queue_ends),de
        ret

;   in:     HL = the neighbour that is this way from a node, C = that node, DE = the tail
;   out:    DE = the new tail of the queue
;   uses:   A
spread_to macro way,way_back
        bit way,c
        jr nz,.done
        ld a,(hl)
        and ixl
        jr nz,.reached
        join_flood iyl
.reached:
        set way_back,(hl)
.done:
        endm

; Marks the node at HL, and adds it to the queue at DE.
join_flood macro mark
        ld a,mark
        ld (hl),a
        ld a,l
        ld (de),a
        inc d
        ld a,h
        ld (de),a
        dec d
        inc e
        endm

        assert NODE_WALL = 1<<7
        reserve_pages FLOOD_QUEUE,2     ; a ring of low bytes, and one of high bytes
        reserve flood_queue_ends,2
