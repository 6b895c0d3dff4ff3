; How far off the target is.

        order 30

; How far a place is from the target: twice the longer side and once the shorter. That is cheaper
; than a distance, and like it falls with any step towards the target on either axis.
;   in:     B = y, C = x
;   out:    HL, A = the longer side, and no carry
;   uses:   BC, DE
remoteness_of:
        ld de,(steer_target)
        call sides

; The same from the sides, in B and C.
;   out:    HL, A = the longer side
;   uses:   BC
remoteness:
        ld a,b
        cp c
        jr nc,.sorted
        ld a,c
        ld c,b
.sorted:
        ld l,a
        ld h,0
        ld b,h
        add hl,hl
        add hl,bc
        ret
