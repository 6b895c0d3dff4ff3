; The points that an outline can catch on: a base's nodes, and the rocks near them. They are
; numbered from 1, in a page of x, a page of y and a page of these.

BARE_NODE equ 0
GUARD   equ 1                   ; a node with a segment to spare
ROCK    equ 2

; Starts the list with the home node.
;   in:     HL = that node, C = the arm's length
;   uses:   A, BC, DE, HL
list_home:
        ld a,c
        ld (arm_length),a
        xor a
        ld (points_listed),a
        call if_alive
        jr list_node.unless_z

; Adds a node. Without a home there is no base.
;   in:     HL = a node
;   uses:   A, C, DE, HL
list_node:
        ld a,(points_listed)
        or a
.unless_z:
        ret z
        push hl
        ld de,SPARE_LINKS
        add hl,de
        xor a
        cp (hl)
        adc a,a
        ld c,a
        pop hl
        call place_of_actor

;   in:     D = y, E = x, C = what it is
;   uses:   A, HL
list_point:
        ld a,(points_listed)
        inc a
        ret z
        ld (points_listed),a
        ld l,a
        ld h,high POINT_LIST
        ld (hl),e
        inc h
        ld (hl),d
        inc h
        ld (hl),c
        ret

;   in:     L = a point
;   out:    B = y, C = x
;   uses:   H
place_of_point:
        ld h,high POINT_LIST
        ld c,(hl)
        inc h
        ld b,(hl)
        ret

; Readies `next_in_box` to look through the points from A down.
;   in:     BC = the place
;   out:    L
;   uses:   A, H
look_near:
        ld l,a
        ld a,(arm_length)
        ld h,a
        add a,a
        inc a
        ld (next_in_box.across+1),a
        ld (next_in_box.down+1),a
        ld a,c
        sub h
        ld (next_in_box.left+1),a
        ld a,b
        sub h
        ld (next_in_box.top+1),a
        ld a,l
        inc l

; Counts the work of a quick look at A points.
;   uses:   A, H
count_points:
        call eighth
        inc a
        ld h,a
        count_work h
        ret

; The next point that is in the square round BC that an arm fits in. The square wraps round the
; screen, so the point may yet be far off.
;   in:     L = the last
;   out:    Z if there is none; otherwise L, and DE = its place
;   uses:   A, H
next_in_box:
        ld h,high POINT_LIST
.point: dec l
        ret z
        ld a,(hl)
.left:  sub 0
.across:
        cp 0
        jp nc,.point
        ld e,(hl)
        inc h
        ld a,(hl)
        ld d,a
        dec h
.top:   sub 0
.down:  cp 0
        jp nc,.point
        ret

; The same for the next that is within an arm of BC.
;   out:    as `next_in_box`
;   uses:   A, H
next_near:
        call next_in_box
        ret z
        count_work 2
        push bc
        push de
        push hl
        call sides
        call is_beyond_arm
        pop hl
        pop de
        pop bc
        jr c,next_near
        or 1
        ret

;   in:     B and C = how far apart two places are on each axis
;   out:    carry if that is more than an arm
;   uses:   A, DE, HL
is_beyond_arm:
        call sum_of_squares
        neg
        ret c
        ex de,hl
        ld hl,(arm_squared)
        sbc hl,de
        ret

; Keeps the nodes that can be reached from home by hops no longer than the arm.
;   uses:   A, BC, DE, HL
keep_base:
        ld a,(arm_length)
        ld b,a
        ld c,0
        call sum_of_squares
        ld (arm_squared),hl
        ld hl,base_nodes
        ld (hl),1               ; those that have been reached are moved to the front
        ld l,1
.from:  push hl
        call place_of_point
        ld a,(points_listed)
        call look_near
.hop:   call next_near
        jr z,.next
        ld a,(base_nodes)
        cp l
        jr nc,.next
        inc a
        ld (base_nodes),a
        call swap_points
        inc l
        jr .hop
.next:  pop hl
        ld a,(base_nodes)
        cp l
        inc hl
        jr nz,.from
        ld (points_listed),a
        ret

; Exchanges points A and L.
;   uses:   A, DE, H
swap_points:
        push bc
        ld e,a
        ld h,high POINT_LIST
        ld b,3
.page:  ld d,h
        ld a,(de)
        ld c,(hl)
        ld (hl),a
        ld a,c
        ld (de),a
        inc h
        djnz .page
        pop bc
        ret

; Adds the centre of each solid cell that has an open one beside it and a node within an arm.
;   uses:   A, BC, DE, HL
list_rocks:
        ld hl,CELL_FLAGS
.row:   count_work 6
        ld b,32
.cell:  bit 0,(hl)              ; solid
        call nz,.solid
        inc hl
        djnz .cell
        ld a,h
        or a
        jr nz,.row
        ret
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

;   in:     HL = a cell's flags, B = how many columns are left in its row
;   out:    carry if a cell of the screen above, below or beside it is not solid
;   uses:   A, B, DE
is_exposed:
        ld a,b
        xor 32
        ld de,-1
        call nz,.is_open
        ret c
        dec b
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

        assert BARE_NODE = 0 && GUARD = 1 && ROCK = 2
        reserve_pages POINT_LIST,3
        reserve points_listed,1
        reserve base_nodes,1
        reserve arm_length,1
        reserve arm_squared,2
