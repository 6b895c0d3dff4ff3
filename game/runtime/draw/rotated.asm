; Laying a box of a frame's pixels on the screen with no tables, for a game that has no memory for
; them. It goes down each column, and turns each pair so that what spills comes round to the left.

        order 116
        export lay_rotated

        on box_found
        jp lay_rotated
        endon

RRCA_OPCODE equ $0F
RLCA_OPCODE equ $07

;   in:     as `box_found` says
;   uses:   A, BC, DE, HL, IY
lay_rotated:
        push hl
        ld d,a
        ld a,b
        ld (.lines+2),a
        srl a                   ; two lines of a column take over a unit
        ld (.units+1),a
        ld a,c
        ld (.is_shown+1),a
        ld a,e
        dec a
        ld (.stride+1),a
        ld a,(box_shift)
        ld b,a
        ld l,255
        inc b
        jr .masked
.mask:  srl l
.masked:
        djnz .mask
        ld c,RRCA_OPCODE
        cp 5
        jr c,.turns
        cpl
        add a,9
        ld c,RLCA_OPCODE
.turns: push hl
        ld hl,.opaque
        ld b,4
.slot:  sub 1
        jr nc,.fill
        ld c,0
.fill:  ld (hl),c
        inc hl
        djnz .slot
        ld hl,(.opaque)
        ld (.paper),hl
        ld hl,(.opaque+2)
        ld (.paper+2),hl
        pop hl
        ld a,l
        ld (.kept+1),a
        cpl
        ld (.spilt+1),a
        ld b,e
        srl b
        xor a
        sub d
        ld c,a                  ; the column of the box that the frame's is on
        pop de
        pop hl
.column:
        push bc
        push de
        push hl
        call .lay_column
        pop hl
        pop de
        pop bc
        inc de
        inc de
        inc c
        djnz .column
        ret

; A part that is outside the box is masked to nothing, so its address does not matter.
.lay_column:
        ld a,c
        call .is_shown
.kept:  and 0
        ld (.left+1),a
        ld b,a
        ld a,c
        inc a
        call .is_shown
.spilt: and 0
        ld (.right+1),a
        or b
        ret z
        ld a,(clock)
.units: add a,0
        ld (clock),a
        ld a,l
        ld iyh,a                ; only the box's own first column tells when a third ends
        add a,c
        ld l,a
.lines: ld iyl,0
.line:  ld a,(de)
        inc de
.opaque:
        rept 4
        nop
        endr
        ld c,a
        ld a,(de)
.paper: rept 4
        nop
        endr
        xor c
        ld b,a                  ; the ink
        xor (hl)
        and c
.left:  and 0
        xor (hl)
        ld (hl),a
        inc l
        ld a,b
        xor (hl)
        and c
.right: and 0
        xor (hl)
        ld (hl),a
        dec l
        dec iyl
        ret z
        ld a,e
.stride:
        add a,0
        ld e,a
        jr nc,.below
        inc d
.below: inc h
        ld a,h
        and 7
        jp nz,.line
        ld a,l
        add a,32
        ld l,a
        ld a,iyh
        add a,32
        ld iyh,a
        jr c,.line
        ld a,h
        sub 8
        ld h,a
        jr .line
.is_shown:
        cp 0
        sbc a,a
        ret
