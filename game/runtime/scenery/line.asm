; Straight lines on the scenery. A line has the same pixels from either end, so either erases it.

        order 390
        export erase_line,draw_line

; Both take
;   in:     B = y and C = x of one end, D and E of the other
;   uses:   everything but IX and IY
erase_line:
        ld hl,NO_LINE_INK*256
        jr trace_line

;   in:     A = the ink for its cells
draw_line:
        ld h,a
        ld l,%11111111

;   in:     H = the ink, L = 255 to draw or 0 to erase
trace_line:
        ld (line_style),hl
        ld a,b
        cp d
        jr nc,.from_top
        push bc
        push de
        pop bc
        pop de
.from_top:
        ld a,c
        cp e
        push af
        call sides
        push bc
        call find_pixel
        exx
        pop de                  ; D is to be the longer side, E the shorter, and H set if it is flat
        ld a,d
        cp e
        sbc a,a
        ld h,a
        jr nc,.sorted
        ld a,d
        ld d,e
        ld e,a
.sorted:
        ld b,d
        inc b
        ld c,d
        srl c                   ; how far the shorter side is from its next step
        exx
        pop af
        sbc a,a
        ld d,a                  ; set if it runs to the left
        ld a,(line_style)
        ld e,a
.cell:  call show_line_cell
.pixel: ld a,(hl)
        xor e
        and c
        xor (hl)
        ld (hl),a
        ld b,l                  ; any step into another cell changes this
        exx
        dec b
        ret z
        ld a,c
        sub e
        jr c,.diagonal
        ld c,a
        bit 0,h
        exx
        jr nz,.across
        call .down
        jr .moved
.diagonal:
        add a,d
        ld c,a
        exx
        call .down
.across:
        bit 0,d
        jr nz,.left
        rrc c
        jr nc,.moved
        inc l
        jr .cell
.left:  rlc c
        jr nc,.moved
        dec l
.moved: ld a,l
        cp b
        jr z,.pixel
        jr .cell
.down:  inc h
        ld a,h
        and 7
        ret nz
        enter_next_cell

;   in:     HL = an address in the scenery's pixels
;   uses:   A, B
show_line_cell:
        spend 400
        push de
        push hl
        ld a,h
        call eighth
        and 3
        ld d,a
        ld e,l
        add a,high SCENERY_COLOURS
        ld h,a
        ld a,(line_style+1)
        cp NO_LINE_INK
        jr z,.show
        and %01000111
        ld b,a
        ld a,(hl)
        and %11111000
        or b
        ld (hl),a
.show:  call mark_cell
        pop hl
        pop de
        ret

; To mention NO_INK would link the inks of actors.
NO_LINE_INK equ $FF

        reserve line_style,2    ; eight pixels of it, and its ink
