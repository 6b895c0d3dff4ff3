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

        reserve_pages OUTLINE_CORNER,2
        reserve outline_corners,1
        reserve next_corner,2
        reserve this_corner,2
        reserve corner_role,2
