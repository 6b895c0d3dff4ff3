; A frame that is the one before it with left and right swapped.

        order 30
        export mirror_pixels

        on frame_read
        cp MIRRORED_FRAME
        jp z,mirror_pixels
        endon

;   uses:   A, BC, DE, IYL
mirror_pixels:
        push hl
        ld a,(ix+SHAPE_WIDTH)
.align: push af                 ; its right edge is to be the left one, so it must end a byte
        and 7
        jr z,.aligned
        ld hl,PRESENT_PIXELS
        call count_pairs
        call shift_pairs
        pop af
        inc a
        jr .align
.aligned:
        pop af
        ld hl,PRESENT_PIXELS
        ld de,SPARE_PIXELS
        push hl
        push de
        call copy_frame_pixels
        pop hl
        pop de
        ld a,(ix+SHAPE_HEIGHT)
        ld iyl,a
.line:  ld c,(ix+SHAPE_LINE_BYTES)
        add hl,bc
        push hl
        ld b,(ix+SHAPE_COLUMNS)
.pair:  dec hl
        dec hl
        call .byte
        inc hl
        call .byte
        dec hl
        djnz .pair
        pop hl
        dec iyl
        jr nz,.line
        pop hl
        ret
.byte:  ld c,(hl)
        rept 8
        rr c
        rla
        endr
        ld (de),a
        inc de
        ret
