; A frame that is the one before it upside down.

        order 40
        export flip_pixels

        on frame_read
        cp FLIPPED_FRAME
        jp z,flip_pixels
        endon

;   uses:   A, BC, DE
flip_pixels:
        push hl
        ld hl,PRESENT_PIXELS
        ld de,SPARE_PIXELS
        push hl
        call copy_frame_pixels
        ex de,hl
        pop de
        ld a,(ix+SHAPE_HEIGHT)
.line:  ld c,(ix+SHAPE_LINE_BYTES)
        or a
        sbc hl,bc
        push hl
        ldir
        pop hl
        dec a
        jr nz,.line
        pop hl
        ret
