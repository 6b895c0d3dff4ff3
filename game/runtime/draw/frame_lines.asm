; A frame's unshifted pixels. They are in lines, and each byte of one is a pair: what is opaque, and
; which of that is paper.

        order 95

;   in:     IY = a frame, A = one of its lines, from 0
;   out:    HL = that line's pixels, DE = the bytes of a line
;   uses:   A
line_of_frame:
        ld d,a
        ld a,(iy+FRAME_WIDTH)
        add a,7
        rrca
        rrca
        and %00111110
        ld e,a
        ld a,d
        ld d,0
        ld l,(iy+FRAME_PIXELS)
        ld h,(iy+FRAME_PIXELS+1)
        or a
        ret z
.line:  add hl,de
        dec a
        jr nz,.line
        ret
