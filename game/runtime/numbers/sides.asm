        order 140

; How far apart two places are on each axis.
;   in:     BC and DE = the places
;   out:    B = y, C = x
;   uses:   A
sides:  ld a,b
        sub d
        jr nc,.y_known
        neg
.y_known:
        ld b,a
        ld a,c
        sub e
        jr nc,.x_known
        neg
.x_known:
        ld c,a
        ret

; Returns with no carry if B or C is more than A.
return_if_either_side_is_longer macro
        cp b
        ccf
        ret nc
        cp c
        ccf
        ret nc
        endm
