; `outline`: an arm swings anticlockwise about each corner in turn, and the first point that it
; meets without crossing the outline so far, or a tie, is the next.

        order 200
        export begin_outline,OUTLINE_CORNER,outline_corners

MOST_CORNERS equ 128
; What stands at a corner is kept in spare bits of the points' third page: bits 2 and 3, at the
; same offset as the corner's y.
CORNER_ROLES equ POINT_LIST+512

; To follow `list_home` and `list_node`.
;   uses:   HL
begin_outline:
        ld hl,find_outline
        jp begin_thought

; The thought: it finds the corners, and then the weakest stretch between them.
find_outline:
        ld hl,0
        ld (outline_gap),hl
        ld a,(points_listed)
        or a
        jr z,.none
        call keep_base
        call list_rocks
.untied:
        xor a
.walk:  ld (outline_ties),a
        call walk_outline
        jr nz,.too_long
        call find_strays
        jp z,find_weakest_stretch
        ld a,(outline_ties)
        cp MOST_TIES
        jr z,.too_long
        call tie_stray
        ld a,(outline_ties)
        inc a
        jr .walk
.too_long:
        ld hl,points_listed     ; the rocks are listed last, and can be done without
        ld a,(base_nodes)
        cp (hl)
        ld (hl),a
        jr nz,.untied
.none:  xor a
        ld (outline_corners),a
        ret

; Lists the corners, from the leftmost point round to it again.
;   out:    NZ if there are too many
walk_outline:
        xor a
        ld (outline_corners),a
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
        call nc,crosses_tie
        jr c,.swing
        call has_closed
        ld hl,outline_corners
        jr z,.closed
        ld a,(hl)
        cp MOST_CORNERS
        jr c,.step
        ret nz
        ld hl,(OUTLINE_CORNER)  ; one more wraps round the page, so it has to be the first again
        call is_next_corner
        ret nz
.step:  ld d,b
        ld e,c
        ld bc,(next_corner)
        call exact_bearing
        jr .corner
.closed:
        dec (hl)
        xor a
        ret

; Of two as far to the left, the higher. On the way, it marks every point as a stray.
;   out:    BC = its place
;   uses:   A, HL
leftmost_point:
        ld bc,$FFFF
        ld a,(points_listed)
        call count_points
        ld a,(points_listed)
        ld l,a
        call count_points
.point: ld h,high (POINT_LIST+512)
        set STRAY_BIT,(hl)
        dec h
        ld a,(hl)
        cp b
        dec h
        ld a,(hl)
        sbc a,c
        call c,place_of_point
        dec l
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
        ld h,high CORNER_ROLES
        res 2,(hl)
        res 3,(hl)
        ld (corner_role),hl
        ret

;   in:     A = a corner, from 0
;   out:    HL = its place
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
; The same for whether HL is (next_corner). The carry has to be clear.
is_next_corner:
        ld de,(next_corner)
        sbc hl,de
        ret

        reserve_pages OUTLINE_CORNER,1
        reserve outline_corners,1
        reserve next_corner,2
        reserve this_corner,2
        reserve corner_role,2
