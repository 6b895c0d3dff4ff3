; The points that an outline can catch on: a base's nodes, and the rocks near them. They are
; numbered from 1, in a page of x, a page of y and a page of these.

        order 160
        export list_home,list_node

BARE_NODE equ 0
GUARD   equ 1                   ; a node with a segment to spare
ROCK    equ 2
STRAY_BIT equ 7                 ; set until the point is known to be on or inside the outline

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

        assert BARE_NODE = 0 && GUARD = 1 && ROCK = 2
        reserve_pages POINT_LIST,3
        reserve points_listed,1
