; A circle whose radius is known only as the game runs.

        order 10
        export is_in_range

; Is a place no further from the actor than A?
;   in:     D = y, E = x
;   out:    carry if it is
;   uses:   A, BC, HL
is_in_range:
        ld l,a
        ld c,(ix+X)
        ld b,(ix+Y)
        call sides
        ld a,l

; The same, given how far it is on each axis in B and C.
;   uses:   A, BC, HL
sides_are_within:
        return_if_either_side_is_longer
        push de
        push af
        call sum_of_squares
        pop bc
        or a
        jr nz,.known
        ex de,hl
        ld h,high SQUARES
        ld l,b
        ld a,(hl)
        inc h
        ld h,(hl)
        ld l,a
        sbc hl,de
        ccf
.known: pop de
        ret
