; Strays are nodes of the base that an outline has left outside. One step can cut across the only
; hop that leads to a node, and be out of the node's reach at both ends. The cure is a tie: a line
; to the stray, which the next walk may not cross.
;
; A tie is the shortest line between a node that is held and one that is not. So it is no longer
; than the arm, no two cross, and they make no loop: there are fewer ties than nodes.

        order 230

MOST_TIES equ 63

; Clears the mark of each node that is inside the outline. The arm has cleared those of the corners.
;   out:    as `next_stray`, for the first that is left
;   uses:   A, DE, H
find_strays:
        call first_stray
        ret z
.node:  push hl
        call count_edges_to_left
        pop hl
        rr c
        jr nc,.next
        ld h,high (POINT_LIST+512)
        res STRAY_BIT,(hl)
.next:  call next_stray
        jr nz,.node
first_stray:
        ld a,(base_nodes)
        ld l,a
        inc l
        call count_points

;   in:     L = the last
;   out:    Z if there is none; otherwise L, and BC = its place
;   uses:   H
next_stray:
        ld h,high (POINT_LIST+512)
.node:  dec l
        ret z
        bit STRAY_BIT,(hl)
        jr z,.node
        jp place_of_point

; How many edges pass to the left of a place that is on none of them. The first corner is listed
; again after the last.
;   in:     BC = the place
;   out:    C, which is odd if the place is inside
;   uses:   A, B, DE, HL
count_edges_to_left:
        ld d,b
        ld e,c
        ld a,(outline_corners)
        inc a
        ld b,a
        call count_points
        ld c,0
        ld hl,OUTLINE_CORNER+1
        ld a,d
        cp (hl)
        jr c,.below
.above: dec b
        ret z
        inc l
        inc l
        cp (hl)
        jr nc,.above
        call .passes
.below: dec b
        ret z
        inc l
        inc l
        cp (hl)
        jr c,.below
        call .passes
        jr .above
; The edge that ends at HL passes the place's row.
.passes:
        count_work 1
        push bc
        push de
        push hl
        ld b,(hl)
        dec l
        ld c,(hl)
        dec l
        ld a,(hl)
        dec l
        ld l,(hl)
        ld h,a
        ex de,hl
        ld a,c
        cp l
        ld a,e
        jr nc,.ends_right
        cp l
        jr c,.known
        jr .astride
.ends_right:
        cp l
        jr nc,.known
; It passes to the left if the place is on its left hand going down, or its right going up.
.astride:
        count_work 2
        ld a,b
        cp d
        push af
        call hand_of_line
        pop de
        xor e
        rra
        ccf
.known: pop hl
        pop de
        pop bc
        ld a,d
        ret nc
        inc c
        ret

; Writes the next tie. The first corner counts as a node, as it may be a rock with no node inside.
;   in:     A = how many ties there are, L and BC = the first stray
;   uses:   A, BC, DE, HL
tie_stray:
        add a,a
        add a,a
        ld (.best+1),a
        add a,5
        ld e,a
        ld d,high OUTLINE_TIE
        ld a,255
        ld (de),a               ; the best so far has its length after it, where the next will go
.stray: push hl
        ld de,(OUTLINE_CORNER)
        call .try
        ld a,(base_nodes)
        call look_near
.held:  call next_in_box
        jr z,.next
        count_work 2
        ld h,high (POINT_LIST+512)
        bit STRAY_BIT,(hl)
        call z,.try
        jr .held
.next:  pop hl
        call next_stray
        jr nz,.stray
        ret
; Ends and length are compared as one number, so that the order of the nodes does not matter.
.try:   push bc
        push hl
        ld (tried_tie),de
        ld (tried_tie+2),bc
        call distance_squared
        or a
        jr nz,.done
        ld (tried_tie+4),hl
        ld hl,tried_tie-1
.best:  ld de,OUTLINE_TIE
        dec de
        ld b,6
.byte:  inc de
        inc hl
        ld a,(de)
        sbc a,(hl)
        djnz .byte
        ld c,6
        jr c,.done
        lddr
.done:  pop hl
        pop bc
        ret

        assert 4*MOST_TIES+2 <= 256
        reserve_pages OUTLINE_TIE,1
        reserve outline_ties,1
        reserve tried_tie,6
