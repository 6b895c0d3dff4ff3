; Exact comparisons of directions. A bearing is a quarter, counted anticlockwise on the screen from
; the right, and the line turned back into the first quarter: E > 0 along it, and D across.

        order 150

;   in:     BC = from where, DE = to where, each as y and x
;   out:    Z if they are one place; otherwise A = the quarter, and DE
;   uses:   HL
exact_bearing:
        ld a,b
        sub d
        jr c,.below
        ld h,a
        ld a,e
        sub c
        jr c,.upper_left
        jr z,.upper_left
        ld d,h
        ld e,a
        ld a,0
        ret
.upper_left:
        neg
        inc h
        dec h
        jr z,.lower_left
        ld d,a
        ld e,h
        ld a,1
        ret
.below: neg
        ld h,a
        ld a,e
        sub c
        jr nc,.lower_right
        neg
.lower_left:
        ld d,h
        ld e,a
        or a
        ld a,2
        ret
.lower_right:
        ld d,a
        ld e,h
        ld a,3
        or a
        ret

; Which of two lines in one quarter is further round.
;   in:     DE and BC = the lines; one's D and the other's E come to at most 255
;   out:    carry if DE is before BC, and Z if they point the same way
;   uses:   A, HL
compare_bearings:
        ld a,d                  ; less across and more along, or the reverse, needs no products
        cp b
        jr z,.as_far_across
        ld a,c
        jr c,.less_across
        cp e
        jr c,.diagonal
        or a
        ret
.as_far_across:
        or a
        ret z
        ld a,c
        cp e
        ret
.less_across:
        dec a
        cp e
        ret c
.diagonal:
        ld a,d                  ; nor do lines on either side of the diagonal
        cp e
        sbc a,a
        ld h,a
        ld a,b
        cp c
        sbc a,a
        cp h
        ret nz
        count_work 2
        push bc
        push de
        ld a,b
        call four_products
        ex (sp),hl
        push hl
        ld a,h
        ld e,c
        call four_products
        pop de
        pop bc
        or a
        sbc hl,bc
        pop bc
        ret

; Four times A times E, as the difference of two squares.
;   out:    HL
;   uses:   A, DE
four_products:
        ld d,a
        add a,e
        ld l,a
        ld a,d
        sub e
        jr nc,.apart
        neg
.apart: ld e,a
        ld h,high SQUARES
        ld d,h
        ld a,(de)
        cpl
        scf
        adc a,(hl)
        inc h
        inc d
        ld h,(hl)
        ld l,a
        ld a,(de)
        cpl
        adc a,h
        ld h,a
        ret

; Which hand of a line a place is on.
;   in:     BC and DE = the line's start and end, HL = the place
;   out:    A = 1 for the left, 2 for the right, and 0 if it is in line
;   uses:   BC, DE, HL
hand_of_line:
        push hl
        call exact_bearing
        pop hl
        push de
        push af
        ex de,hl
        call exact_bearing
        pop hl
        pop bc
        ld l,a
        ld a,0
        ret z
        ld a,l
        sub h
        rrca
        jr c,.hand              ; a quarter on, or a quarter back
        push af
        call compare_bearings
        pop hl
        ld a,0
        ret z
        adc a,h
.hand:  and 1
        inc a
        ret
