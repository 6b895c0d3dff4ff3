; Making a frame's faster forms: the call of its planner, its table, and a step for each shift that is
; wanted. The lines that it uses are copied to SHIFTED_PIXELS with a spare column, and shifted there.

        order 70

        on pixels_kept
        ld a,(wanted_shifts)
        or a
        jr z,.made
        push de
        call make_shifts
        pop bc
.made:
        endon

; The rest of a shape: where its first line in use is in PRESENT_PIXELS, and how many there are.
SHAPE_FIRST_LINE equ 7
SHAPE_LINES equ 9
SHAPE_IS_INKED equ 10
SHAPE_PLANNER equ 11
; Of SHIFTED_PIXELS.
SHAPE_SHIFTED_LINE_BYTES equ 13
SHAPE_SHIFTED_PAIRS equ 14
; Its spans: at a shift that takes no further column, and at one that does.
SHAPE_NARROW equ 16
SHAPE_WIDE equ 24

; A span is its columns, the bytes of a line, and its routines.
SPAN_COLUMNS equ 0
SPAN_LINE_BYTES equ 1
SPAN_ERASER equ 2
SPAN_LAYER equ 4
SPAN_INKER equ 6

CALL_OPCODE equ $CD

;   in:     IX = the shape, DE = the end of the cache
;   out:    DE = its new end
;   uses:   everything but IX
make_shifts:
        ld l,(ix+SHAPE_PLANNER)
        ld h,(ix+SHAPE_PLANNER+1)
        call write_call
        ld (shift_table),de
        ld a,(ix+SHAPE_IS_INKED)
        ld b,32
.missing:
        ld (de),a
        inc de
        djnz .missing
        push de
        ld l,(ix+SHAPE_FIRST_LINE)
        ld h,(ix+SHAPE_FIRST_LINE+1)
        ld de,SHIFTED_PIXELS
        ld a,(ix+SHAPE_LINES)
.line:  ld c,(ix+SHAPE_LINE_BYTES)
        ldir
        ex de,hl
        rept 2
        ld (hl),b
        inc hl
        endr
        ex de,hl
        dec a
        jr nz,.line
        pop de
        ld hl,(wanted_shifts)
.shift: srl h
        rl c
        srl l
        push bc
        push hl
        call c,make_shift
        pop hl
        pop bc
        ld a,l
        or a
        ret z
        inc b
        exx
        ld hl,SHIFTED_PIXELS
        ld c,(ix+SHAPE_SHIFTED_PAIRS)
        ld b,(ix+SHAPE_SHIFTED_PAIRS+1)
        call shift_pairs
        exx
        jr .shift

; Makes the step for one shift, and puts it in the table.
;   in:     B = the shift, bit 0 of C set if it is to be compiled; IX and DE as above
;   out:    DE = the end of the cache
;   uses:   A, BC, HL, IY
make_shift:
        push ix
        pop iy
        xor a
        sub (ix+SHAPE_WIDTH)
        and 7
        cp b
        push de
        ld de,SHAPE_NARROW
        jr nc,.span
        ld e,SHAPE_WIDE
.span:  add iy,de
        ld a,(ix+SHAPE_WIDTH)
        rra
        add a,b
        and 7
        add a,a
        add a,a
        ld e,a
        ld hl,(shift_table)
        add hl,de
        pop de
        ld a,(iy+SPAN_ERASER)
        ld (hl),a
        inc hl
        ld a,(iy+SPAN_ERASER+1)
        ld (hl),a
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        hook shift_wanted       ; IY = the span. It jumps if the form is its own

; Writes a call of HL.
;   in:     DE = where
;   out:    DE after it
;   uses:   HL
write_call:
        ex de,hl
        ld (hl),CALL_OPCODE
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ex de,hl
        ret

        reserve shift_table,2
