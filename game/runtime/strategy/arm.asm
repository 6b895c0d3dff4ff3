; An outline's arm. It points along (arm_line) in (arm_quarter), as an exact bearing does.

        order 210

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
        res STRAY_BIT,(hl)
        ld a,(hl)
        and GUARD|ROCK
        add a,a
        add a,a
        ld hl,(corner_role)
        or (hl)
        ld (hl),a
        ret

NO_SWING equ 5

        reserve arm_quarter,1
        reserve arm_line,2
        reserve next_quarter,1
        reserve next_line,2
        reserve least_swing,1
