; A frame that is opaque wherever it has ink or touches ink, even at a corner. It has two lines or more.

        order 50
        export outline_pixels

        on frame_read
        cp OUTLINED_FRAME
        jp z,outline_pixels
        endon

; As `next_pixels`.
outline_pixels:
        push hl
        ld de,SPARE_PIXELS
        call count_pairs
        ldir
        pop de
        push de
        ld hl,SPARE_PIXELS
        ld c,(ix+SHAPE_COLUMNS)
        add hl,bc
        call .spread            ; downwards
        pop hl
        push hl
        ld c,(ix+SHAPE_COLUMNS)
        add hl,bc
        ld de,SPARE_PIXELS
        push de
        ex de,hl
        call .spread            ; upwards
        ld a,(ix+SHAPE_WIDTH)
        dec a
        and 7
        inc a
        ld b,a
        xor a
.edge:  scf
        rra
        djnz .edge
        ld (.inside+1),a
        pop hl
        push hl
        ld a,(ix+SHAPE_HEIGHT)
.line:  push af
        call .widen
        pop af
        dec a
        jr nz,.line
        pop de
        pop hl
        jp pair_planes

; ORs all the lines but one of the plane at DE into that at HL. It leaves BC 0.
.spread:
        call count_pairs
        ld a,c
        sub (ix+SHAPE_COLUMNS)
        ld c,a
        jr nc,.byte
        dec b
.byte:  ld a,(de)
        inc de
        or (hl)
        ld (hl),a
        cpi
        jp pe,.byte
        ret

; Spreads the line at HL a pixel to each side, and leaves HL after it.
.widen: ld b,(ix+SHAPE_COLUMNS)
        ld e,0
.column:
        rr e                    ; the last pixel of the byte before
        ld e,(hl)
        ld a,e
        rra
        or e
        ld d,a
        ld a,e
        add a,a
        or d
        dec b
        jr z,.inside
        inc hl
        bit 7,(hl)
        dec hl
        jr z,.widened
        or 1
.widened:
        ld (hl),a
        inc hl
        jr .column
.inside:
        and 0
        ld (hl),a
        inc hl
        ret
