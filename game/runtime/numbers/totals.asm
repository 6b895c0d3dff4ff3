; Totals: the signed numbers of 32 bits in which `digits` are worked out. One is in DEHL.

        order 120
        export clamp_total

; Keeps a total from 0 to the most that some digits hold.
;   in:     A = the digits
;   uses:   A, BC, IY
clamp_total:
        bit 7,d
        jr z,.positive
        ld hl,0
        ld d,h
        ld e,h
        ret
.positive:
        call find_power_of_ten
        call subtract_power
        jr c,add_power
        ld hl,-1
        ld d,h
        ld e,h

; Adds the power at IY.
;   uses:   BC
add_power:
        ld c,(iy+0)
        ld b,(iy+1)
        add hl,bc
        ex de,hl
        ld c,(iy+2)
        ld b,0
        adc hl,bc
        ex de,hl
        ret

; Takes away the power at IY.
;   out:    carry if it was too much
;   uses:   BC
subtract_power:
        ld c,(iy+0)
        ld b,(iy+1)
        or a
        sbc hl,bc
        ex de,hl
        ld c,(iy+2)
        ld b,0
        sbc hl,bc
        ex de,hl
        ret

;   in:     A = which power, up to 7
;   out:    IY
;   uses:   A, BC
find_power_of_ten:
        ld c,a
        add a,a
        add a,c
        ld c,a
        ld b,0
        ld iy,.powers
        add iy,bc
        ret
.powers:
power_of_ten = 1
        rept 8
        db power_of_ten & 255,power_of_ten >> 8 & 255,power_of_ten >> 16
power_of_ten = power_of_ten*10
        endr
