        order 82
        export fine_step_of_bits

; The step along some bits at a speed with a fraction. It keeps the fraction of the actor's position.
;   in:     E = the bits, BC = the speed in 256ths
;   out:    D = y, E = x
;   uses:   A, HL
fine_step_of_bits:
        ld a,e
        ld d,a
        fine_step X_FRACTION
        ld e,h
        ld a,d
        rrca
        rrca
        fine_step Y_FRACTION
        ld d,h
        ret

;   in:     A = the axis's two bits, lowest
;   out:    H = the pixels
fine_step macro fraction
        ld h,0
        and %11
        jp pe,.known            ; neither way, or both
        ld l,(ix+fraction)
        dec a
        jr z,.forward
        sbc hl,bc
        jr .store
.forward:
        add hl,bc
.store: ld (ix+fraction),l
.known:
        endm
