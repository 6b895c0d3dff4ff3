; Whether a line can meet a box, one axis at a time.

        order 130

;   in:     A and L = the line's ends, C = the box's first pixel, B = its last
;   out:    carry if both ends are on one side of the box
;   uses:   A, HL
is_outside_span:
        ld h,a
        cp l
        jr nc,.ordered
        ld h,l
        ld l,a
.ordered:
        ld a,h
        cp c
        ret c
        ld a,b
        cp l
        ret
