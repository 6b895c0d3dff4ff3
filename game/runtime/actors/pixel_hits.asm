; `hits by pixels`: the second's frame is laid over the first's, as if it were being drawn there.

        order 140
        export pixels_meet

        on bodies_meet
        bit BY_PIXELS,(iy+PAIR_TRAITS)
        jr z,run_handlers
        push de
        push hl
        push iy
        call pixels_meet
        pop iy
        pop hl
        pop de
        ret z
        endon

;   in:     IX and (other_actor) = two actors whose frames have unshifted pixels
;   out:    NZ if an opaque pixel of one is on one of the other
;   uses:   everything but IX
pixels_meet:
        push ix
        pop hl
        call corner_of_frame
        push de
        push iy
        ld hl,(other_actor)
        call corner_of_frame
        pop hl
        pop bc
        push hl
        ld a,e
        sub c
        ld (.across+1),a
        ld a,d
        sub b
        ld b,a                  ; the lines of the first above the second, and A the other way
        ld a,0
        jp p,.lines
        sub b
        ld b,0
.lines: ld c,a
        call line_of_frame
        ld a,(iy+FRAME_HEIGHT)
        pop iy
        scf
        sbc a,c
        jr c,.apart
        ld c,a
        push bc
        exx
        pop bc
        ld a,b
        call line_of_frame      ; the alternate HL and DE are the first's
        ld a,(iy+FRAME_HEIGHT)
        scf
        sbc a,b
        jr c,.apart
        cp c
        jr nc,.fewer
        ld c,a
.fewer: inc c                   ; the lines that they share
        exx
.across:
        ld a,0
        ld c,a
        and 7
        add a,a
        add a,high SHIFT_TABLES
        ld b,a
        ld a,c
        sra a
        sra a
        and ~1 & 255
        ld iyl,a
        ld iyh,e
.column:
        call .part
        ret nz
        inc iyl
        inc iyl
        inc b
        call .part
        ret nz
        dec b
        inc hl
        inc hl
        dec iyh
        dec iyh
        jr nz,.column
.apart: xor a
        ret

; The second's column at HL, through the page B, against the first's that is IYL bytes along.
.part:  push hl
        exx
        push hl
        ld a,iyl
        cp e
        jr nc,.outside
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld b,c
.line:  exx
        ld c,(hl)
        add hl,de
        ld a,(bc)
        exx
        and (hl)
        jr nz,.known
        add hl,de
        djnz .line
.outside:
        xor a
.known: pop hl
        exx
        pop hl
        ret

;   in:     HL = an actor
;   out:    IY = its frame, D and E = the low bytes of that frame's top and left
;   uses:   A, HL
corner_of_frame:
        inc hl
        inc hl
        ld a,(hl)
        ld iyl,a
        inc hl
        ld a,(hl)
        ld iyh,a
        inc hl
        ld a,(iy+FRAME_WIDTH)
        call .less_half
        ld e,a
        inc hl
        ld a,(iy+FRAME_HEIGHT)
        call .less_half
        ld d,a
        ret
.less_half:
        srl a
        neg
        add a,(hl)
        ret

        assert SPRITE = 2 && X = 4 && Y = 5
