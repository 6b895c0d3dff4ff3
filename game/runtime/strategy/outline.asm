; `outline`: an arm swings anticlockwise about each corner in turn, and the first point that it
; meets without crossing the outline so far is the next.

MOST_CORNERS equ 128

; To follow `list_home` and `list_node`.
;   uses:   HL
begin_outline:
        ld hl,find_outline
        jp begin_thought

; The thought: it finds the corners, and then the weakest stretch between them.
find_outline:
        xor a
        ld (outline_corners),a
        ld h,a
        ld l,a
        ld (outline_gap),hl
        ld a,(points_listed)
        or a
        ret z
        call keep_base
        call list_rocks
        call walk_outline
        jp find_weakest_stretch

; Lists the corners, from the leftmost point round to it again.
walk_outline:
        call leftmost_point
        ld a,2
        ld de,1                 ; leftwards
.corner:
        ld (arm_quarter),a
        ld (arm_line),de
        call add_corner
.swing: call swing_arm
        ret z                   ; there is only one point
        ld a,(next_quarter)
        ld (arm_quarter),a
        ld hl,(next_line)
        ld (arm_line),hl
        call crosses_outline
        jr c,.swing
        call has_closed
        ld hl,outline_corners
        jr z,.closed
        ld a,(hl)
        cp MOST_CORNERS
        ret z
        ld d,b
        ld e,c
        ld bc,(next_corner)
        call exact_bearing
        jr .corner
.closed:
        dec (hl)
        ret

; Of two as far to the left, the higher.
;   out:    BC = its place
;   uses:   A, E, HL
leftmost_point:
        ld bc,$FFFF
        ld a,(points_listed)
        call count_points
        ld a,(points_listed)
        ld l,a
        call count_points
.point: ld h,high POINT_LIST
        ld e,(hl)
        inc h
        ld a,(hl)
        cp b
        ld a,e
        sbc a,c
        jr nc,.next
        ld c,e
        ld b,(hl)
.next:  dec l
        jr nz,.point
        ret

;   in:     BC = its place
;   uses:   A, HL
add_corner:
        ld hl,outline_corners
        ld a,(hl)
        inc (hl)
        call corner_at
        ld (hl),c
        inc l
        ld (hl),b
        inc h
        ld (hl),BARE_NODE
        ld (corner_role),hl
        ret

;   in:     A = a corner, from 0
;   out:    HL = its place. What stands there is a page after the place's y
;   uses:   A
corner_at:
        add a,a
        ld l,a
        ld h,high OUTLINE_CORNER
        ret

; Is the step from BC to (next_corner) the first one again?
;   out:    Z if so
;   uses:   A, DE, HL
has_closed:
        ld a,(outline_corners)
        cp 2
        ret c
        ld hl,(OUTLINE_CORNER)
        sbc hl,bc
        ret nz
        ld hl,(OUTLINE_CORNER+2)
        ld de,(next_corner)
        sbc hl,de
        ret

; Finds the first point after the arm's direction, and of those in one direction the nearest.
;   in:     BC = the corner
;   out:    Z if there is none; otherwise (next_corner), (next_quarter) and (next_line)
;   uses:   A, DE, HL
swing_arm:
        ld a,NO_SWING
        ld (least_swing),a
        ld a,(points_listed)
        call look_near
.point: call next_in_box
        jr z,.done
        push bc
        push hl
        call .consider
        pop hl
        pop bc
        jp .point
.done:  ld a,(least_swing)
        cp NO_SWING
        ret
; The tests go from the quickest to the slowest: the quarter, the direction, and the distance.
.consider:
        count_work 1
        ld (.place+1),de
        push hl
        call exact_bearing
        pop hl
        jr z,.is_the_corner
        ld (.quarter+1),a
        ld hl,arm_quarter
        sub (hl)
        and 3
        jr nz,.quarters
        ld bc,(arm_line)
        call compare_bearings
        ld a,4
        jr c,.quarters
        jr z,.quarters
        xor a
.quarters:
        ld (.swing+1),a
        ld hl,least_swing
        cp (hl)
        jr c,.sooner
        ret nz
        ld bc,(next_line)
        call compare_bearings
        jr c,.sooner
        ret nz
        ld a,e
        cp c
        ret nc
.sooner:
        count_work 1
        ld b,d
        ld c,e
        call is_beyond_arm
        ret c
        ld (next_line),bc
.swing: ld a,0
        ld (least_swing),a
.quarter:
        ld a,0
        ld (next_quarter),a
.place: ld hl,0
        ld (next_corner),hl
        ret
.is_the_corner:
        ld h,high (POINT_LIST+512)
        ld a,(hl)
        ld hl,(corner_role)
        or (hl)
        ld (hl),a
        ret

NO_SWING equ 5

; Would the step from BC to (next_corner) cross an earlier one?
;   out:    carry if so
;   uses:   A, DE, HL, IY
crosses_outline:
        ld (this_corner),bc
        ld a,(outline_corners)
        sub 3                   ; the last step ends here, and cannot be crossed
        ccf
        ret nc
        inc a
        ld l,a
        srl a
        inc a
        ld h,a
        count_work h
        ld a,(next_corner)
        ld b,c
        call .span
        ld a,l
        ld iy,OUTLINE_CORNER
.edge:  push af
        ld a,(iy+0)
        ld l,(iy+2)
        call is_outside_span
        jr c,.next
        push bc
        call .crosses
        pop bc
        jr c,.blocked
.next:  inc iy
        inc iy
        pop af
        dec a
        jr nz,.edge
        or a
        jr .done
.blocked:
        pop bc
.done:  ld bc,(this_corner)
        ret
.crosses:
        count_work 1
        ld a,(this_corner+1)
        ld b,a
        ld a,(next_corner+1)
        call .span
        ld a,(iy+1)
        ld l,(iy+3)
        call is_outside_span
        ccf
        ret nc
        count_work 6
        ld hl,this_corner
        push iy
        pop de
        call .parts
        ret nc
        ex de,hl
; Sets the carry if the line between the two places at HL has those at DE on different hands.
.parts: push de
        push hl
        call .hand
        pop hl
        pop de
        push de
        push hl
        push af
        inc de
        inc de
        call .hand
        pop bc
        pop hl
        pop de
        xor b
        add a,256-3
        ret
.hand:  ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex de,hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        jp hand_of_line
; Puts the less of A and B in C, and the greater in B.
.span:  ld c,a
        cp b
        ret c
        ld c,b
        ld b,a
        ret

        reserve_pages OUTLINE_CORNER,2
        reserve outline_corners,1
        reserve next_corner,2
        reserve this_corner,2
        reserve corner_role,2
        reserve arm_quarter,1
        reserve arm_line,2
        reserve next_quarter,1
        reserve next_line,2
        reserve least_swing,1
        assert next_corner = this_corner+2
