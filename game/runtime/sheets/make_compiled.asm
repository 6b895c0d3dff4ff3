; Making a compiled step. It draws as `compiled_sprite.asm` says, and its lines go to and fro.
; `generate/sprites/costs.rs` must agree with this on every byte.

        order 90
        export make_compiled

        on shift_wanted,10
        bit 0,c
        jp nz,make_compiled
        endon

; The opcodes of a line.
LOAD_OPCODE equ $7E
AND_OPCODE equ $E6
OR_OPCODE equ $F6
STORE_OPCODE equ $77
STORE_CONSTANT_OPCODE equ $36
INC_L_OPCODE equ $2C
DEC_L_OPCODE equ $2D

;   in:     IX = the shape, IY = the span, DE = the end of the cache
;   out:    DE = its new end
;   uses:   A, BC, HL
make_compiled:
        bit 0,(ix+SHAPE_IS_INKED)
        jr z,.start
        call write_code
        db 3
        pop de
        pop bc
        push de
        ld l,(iy+SPAN_INKER)
        ld h,(iy+SPAN_INKER+1)
        call write_call
.start: push de
        call write_code
        db .started-.time
.time:  ld bc,0
        ld hl,(clock_fraction)
        add hl,bc
        ld (clock_fraction),hl
        find_top_line
.started:
        call compile_lines
        call write_code
        db 1
        ret
        pop bc
        ld h,d
        ld l,e
        or a
        sbc hl,bc
        push bc
        ld b,h                  ; no code of these takes under 3.9 T-states a byte, which the clock
        ld c,l                  ; counts as three and a half
        srl h
        rr l
        rept 3
        add hl,bc
        endr
        pop bc
        inc bc
        ld a,l
        ld (bc),a
        inc bc
        ld a,h
        ld (bc),a
        ret

; Writes the code of all the lines, two cells at a time.
compile_lines:
        ld hl,SHIFTED_PIXELS
        ld c,(ix+SHAPE_LINES)   ; from the top of the two cells
.cells: ld b,0                  ; the line of the upper
        ld a,c
        cp 9
        jr c,.line
        call write_code
        db .line-$-1
        cell_below
.line:  call compile_line
        ld a,b
        add a,8
        cp c
        jr nc,.alone
        call .exchange
        push hl
        ld a,8
        call .down
        call compile_line
        ld a,b
        cp 7
        jr z,.next_cells
        pop hl
        call .exchange
        ld a,b
        add a,9
        cp c
        jr nc,.alone
        inc b
        call write_code
        db 6
        inc h
        inc d
        inc b
        call z,leave_cells
        call .next_line
        jr .line
.alone: inc b
        bit 3,b
        ret nz
        ld a,b
        cp c
        ret z
        call .step
        jr .line
.next_cells:
        pop af
        ld a,c
        sub 16
        ret z
        ld c,a
        call .step
        jr .cells
.exchange:
        call write_code
        db 1
        ex de,hl
        ret
.step:  call write_code
        db 5
        inc h
        inc b
        call z,leave_cell
.next_line:
        ld a,1
; Moves HL down A lines.
.down:  push de
        ld e,(ix+SHAPE_SHIFTED_LINE_BYTES)
        ld d,0
.lower: add hl,de
        dec a
        jr nz,.lower
        pop de
        ret

; Writes the code of one line.
;   in:     HL = its pairs, bit 0 of B set if it goes leftwards
;   uses:   A
compile_line:
        push bc
        push hl
        ld a,INC_L_OPCODE
        bit 0,b
        jr z,.set_out
        ld c,(iy+SPAN_LINE_BYTES)
        ld b,0
        add hl,bc
        dec hl
        dec hl
        ld a,DEC_L_OPCODE
.set_out:
        ld c,a
        ld b,(iy+SPAN_COLUMNS)
.pair:  push bc
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ex de,hl
        call compile_pair
        ex de,hl
        pop bc
        dec b
        jr z,.done
        ld a,c
        ld (de),a
        inc de
        cp INC_L_OPCODE
        jr z,.pair
        rept 4
        dec hl
        endr
        jr .pair
.done:  pop hl
        pop bc
        ret

;   in:     C = what is opaque, B = which of that is paper, HL = where the code goes
;   out:    HL after it
;   uses:   A
compile_pair:
        ld a,c
        or a
        ret z
        inc a
        jr z,.store
        ld (hl),LOAD_OPCODE
        inc hl
        ld a,b
        cpl
        ld (hl),AND_OPCODE
        cp 255
        call nz,.constant
        ld a,c
        xor b
        ld (hl),OR_OPCODE
        call nz,.constant
        ld (hl),STORE_OPCODE
        inc hl
        ret
.store: ld a,b
        cpl
        ld (hl),STORE_CONSTANT_OPCODE
.constant:
        inc hl
        ld (hl),a
        inc hl
        ret

; Writes the code that follows the call and a byte of its length, and returns to what is after that.
;   in:     DE = where
;   out:    DE after it
write_code:
        ex (sp),hl
        push bc
        ld c,(hl)
        ld b,0
        inc hl
        ldir
        pop bc
        ex (sp),hl
        ret
