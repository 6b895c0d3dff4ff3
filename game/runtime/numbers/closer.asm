; Comparing a distance with a constant. Most pairs are far apart, and a bounding box rejects those.

        order 150
        export closer_than

; Is the square of the distance less than HL?
;   in:     BC and DE = the places, A = a distance known to be too far
;   out:    carry if it is
;   uses:   A, BC, DE, HL
closer_than:
        push hl
        ld l,a
        call sides
        ld a,l
        pop hl
        dec a
        return_if_either_side_is_longer
        push hl
        call sum_of_squares
        pop de
        or a
        ret nz
        sbc hl,de
        ret
