; Templates whose steps are too long to pack: a byte of dx and a byte of dy for each.

        order 250
        export wide_step

; The actor's present step.
;   in:     HL = the end of the steps
;   out:    D = y, E = x
;   uses:   BC, HL
wide_step:
        ld c,(ix+PROGRESS)
        ld b,$FF
        add hl,bc
        add hl,bc
        ld e,(hl)
        inc hl
        ld d,(hl)
        ret
