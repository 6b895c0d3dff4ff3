; Erasing: copying a box from the scenery back to the screen. An eraser is a step of the plan. It
; pops a line to wait for, with the log's spare byte, and then the address of its top left byte.
;
; The lines are copied to and fro, so nothing is set up between them, and the count that `ldi`
; keeps anyway says when to stop.

        order 120
        export eraser,unrolled_eraser,box_copier,wide_box_copier,box_eraser

; The eraser for one size of box. The copier and the ink eraser are those of its width, and the second
; is 0 for a frame that is never inked.
eraser  macro columns,lines,copier,its_ink_eraser
        start_erasing 160+lines*(11+16*columns),columns,lines,its_ink_eraser
        if columns = 1
        ld c,lines
        else
        ld bc,lines*(columns-1)
        endif
        jp copier
        endm

; A quicker and larger one, for two to five columns and eight lines or more. Every line that the box
; can be on is written out, and only those on which it can end look at the count.
unrolled_eraser macro columns,lines,its_ink_eraser
        start_erasing 162+lines*(6+16*columns)+(lines-1)/8*41,columns,lines,its_ink_eraser
        start_copying columns
        if columns = 3
        add a,a
        add a,a
        else
        ld c,a
        rept columns
        add a,c
        endr
        endif
        add a,a                 ; a line is two bytes of code for each column, and two more
        ld (.enter+1),a
        ld bc,lines*(columns-1)
.enter: jr .lines
.lines: rept lines+7,line
        if line = 7
        assert $-.lines = 7*(2*columns+2)
        endif
        copy_line columns,line
        if line = lines+6
        ret
        else
        if line >= lines-1
        ret po
        endif
        if line%8 < 7
        inc h
        inc d
        else
        copy_in_next_cell b     ; the count is under 256
        endif
        endif
        endr
        endm

; Copies a box of any height, and at most five columns.
;   in:     DE = its top left byte, BC = the count
;   uses:   A, BC, DE, HL
box_copier macro columns
        start_copying columns
        ld l,a
        rept columns+1/columns
        add a,l
        endr
        add a,a
        if columns > 1
        add a,l
        endif
        ld (.enter+1),a         ; a line is 6 bytes of code for one column, and else 3 and 2 for each
        ld l,e
.enter: jr .cell
.cell:
        rept 8,line
        copy_line columns,line
        if columns = 1
        dec c
        ret z
        else
        ret po
        endif
        if line < 7
        inc h
        inc d
        endif
        endr
        assert $-.cell = 8*(3+2*columns+1/columns)-2
        copy_in_next_cell 0
        jp .cell
        endm

; The same for a wider one, whose lines are too long to be worth writing out.
wide_box_copier macro columns
        ld a,d
        xor high (SCENERY^SCREEN)
        ld h,a
        ld l,e
.lines: rept 2,line
        copy_line columns,line
        ret po
        call copy_below
        endr
        jp .lines
        endm

; The eraser of a box whose lines are in the log's spare byte, with bit 7 set if it was inked.
box_eraser macro columns,copier,its_ink_eraser
        pop bc
        ld a,b
        cp ixl
        call nc,wait_for_beam
        pop de
        if its_ink_eraser
        bit 7,c
        res 7,c
        push bc
        call nz,its_ink_eraser
        pop bc
        endif
        ld b,0
        ld h,b
        ld l,c
        if columns > 2
        rept columns-2
        add hl,bc
        endr
        endif
        push hl                 ; the copier's count
        if columns > 1
        add hl,bc
        endif
        rept 4                  ; sixteen bytes take a unit or more
        add hl,hl
        endr
        ld a,(clock)
        add a,h
        inc a
        ld (clock),a
        pop bc
        jp copier
        endm

;   out:    DE = the top left byte
start_erasing macro t_states,columns,lines,its_ink_eraser
        await_line
        if its_ink_eraser
        spend_on_step t_states+130+(lines+7)/8*(40+16*columns)
        pop de
        ld c,lines
        call its_ink_eraser
        else
        spend_on_step t_states
        pop de
        endif
        endm

;   in:     DE = the top left byte
;   out:    DE and HL = where the first line starts, on the screen and the scenery; A = its place in
;           its cell
start_copying macro columns
        if columns > 1
        bit 0,d
        jr z,.rightwards
        rept columns-1
        inc e
        endr
.rightwards:
        endif
        ld a,d
        xor high (SCENERY^SCREEN)
        ld h,a
        ld l,e
        and 7
        endm

copy_line macro columns,line
        rept columns-1
        if line%2
        ldd
        else
        ldi
        endif
        endr
        ld a,(hl)
        ld (de),a
        endm

; Goes on from the bottom line of a cell. `zero` is 0, or a register that holds it.
copy_in_next_cell macro zero
        ld a,e
        add a,32
        ld e,a
        ld l,a
        ld a,d
        adc a,zero              ; into the next third
        and %11111000
        ld d,a
        xor high (SCENERY^SCREEN)
        ld h,a
        endm

; Goes on from any line.
;   uses:   A
copy_below:
        inc d
        ld a,d
        and 7
        jr z,.next_cell
        inc h
        ret
.next_cell:
        dec d
        copy_in_next_cell 0
        ret
