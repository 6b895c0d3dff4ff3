; Which of the nodes that have been listed make up the base.

        order 180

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

        reserve base_nodes,1
