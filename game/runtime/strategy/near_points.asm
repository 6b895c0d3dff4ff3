; Looking through the points for those that are within an arm's length of a place.

        order 170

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

        reserve arm_length,1
        reserve arm_squared,2
