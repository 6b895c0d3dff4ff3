        order 120

; The gap between a pair's boxes on one axis. Returns if that alone is too long.
;   in:     A = the second's coordinate
;   out:    A
;   uses:   D
gap_on  macro axis,reach
        ld d,(iy+PAIR_REACH+reach)
        sub (ix+axis)
        jr nc,.apart
        neg
        ld d,(iy+PAIR_REACH+reach+1)
.apart: sub d
        jr nc,.gap
        xor a
.gap:   cp (iy+PAIR_RADII)
        jr z,.near
        ret nc
.near:
        endm
