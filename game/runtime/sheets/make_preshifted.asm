; Making a preshifted step.

        order 80
        export make_preshifted

        on shift_wanted,20
        jp make_preshifted
        endon

;   in:     IX = the shape, IY = the span, DE = the end of the cache
;   out:    DE = its new end
;   uses:   A, BC, HL
make_preshifted:
        ld l,(iy+SPAN_LAYER)
        ld h,(iy+SPAN_LAYER+1)
        call write_call
        ld hl,SHIFTED_PIXELS
        ld a,(ix+SHAPE_LINES)
        ld b,0
.rightwards:
        ld c,(iy+SPAN_LINE_BYTES)
        ldir
        dec a
        ret z
        ld c,(ix+SHAPE_SHIFTED_LINE_BYTES)
        add hl,bc
        ld c,(iy+SPAN_LINE_BYTES)
.leftwards:
        dec hl
        dec hl
        ldi
        ldi
        dec hl
        dec hl
        jp pe,.leftwards
        ld c,(ix+SHAPE_SHIFTED_LINE_BYTES)
        add hl,bc
        dec a
        jr nz,.rightwards
        ret
