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
        push ix
        push hl
        pop ix                  ; IX and IY are the two frames
        call .compare
        pop ix
        ret

.compare:
        ld a,e
        sub c
        ld (.across+1),a
        ld a,d
        sub b
        ld d,0                  ; the lines of the first above the second, and E the other way
        ld e,d
        jp m,.second_is_higher
        ld d,a
        jr .lines
.second_is_higher:
        neg
        ld e,a
.lines: ld a,(ix+FRAME_HEIGHT)
        scf
        sbc a,d
        jr c,.apart
        ld b,a
        ld a,(iy+FRAME_HEIGHT)
        scf
        sbc a,e
        jr c,.apart
        cp b
        jr c,.fewer
        ld a,b
.fewer: inc a
        ld (.count+1),a
        ld a,d
        ld (.skip+1),a
        ld d,0
        ld l,(iy+FRAME_PIXELS)
        ld h,(iy+FRAME_PIXELS+1)
        add hl,de
        add hl,de
.across:
        ld a,0
        ld e,a
        and 7
        add a,a
        add a,high SHIFT_TABLES
        ld c,a
        sra e
        sra e
        sra e
        ld d,(iy+FRAME_WIDTH)
.column:
        call .part
        ret nz
        inc e
        inc c
        call .part
        ret nz
        dec c
        push de
        ld e,(iy+FRAME_HEIGHT)
        ld d,0
        add hl,de
        add hl,de
        pop de
        ld a,d
        sub 8
        ld d,a
        dec a
        jp p,.column
.apart: xor a
        ret

; The second's column at HL, through the page C, against the first's column E.
.part:  ld a,(ix+FRAME_WIDTH)
        dec a
        call eighth
        cp e
        jr c,.apart
        push bc
        push de
        push hl
.skip:  ld a,0
        inc e
        jr .more
.pass:  add a,(ix+FRAME_HEIGHT)
.more:  dec e
        jr nz,.pass
        ex de,hl
        ld l,a
        ld h,0
        add hl,hl
        ld a,c
        ld c,(ix+FRAME_PIXELS)
        ld b,(ix+FRAME_PIXELS+1)
        add hl,bc
        ld b,a
        exx
.count: ld b,0
.line:  exx
        ld a,(de)
        ld c,a
        ld a,(bc)
        and (hl)
        inc hl
        inc hl
        inc de
        inc de
        exx
        jr nz,.known
        djnz .line
.known: pop hl
        pop de
        pop bc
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
