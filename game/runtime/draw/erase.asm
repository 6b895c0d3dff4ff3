; Erasing: copying a box from the scenery back to the screen.

; The eraser for one size of box. `copier` is the box_copier of its width.
;   in:     DE = its top left byte
;   uses:   A, BC, DE, HL
eraser  macro columns,lines,copier
        spend 280+lines*(11+16*columns)
        if columns = 1
        ld c,lines
        else
        ld bc,lines*(columns-1)
        endif
        jp copier
        endm

; Copies a box of any height. The eight lines of a cell are unrolled and run to and fro, so nothing
; is tested or set up between them but the count that `ldi` keeps anyway.
box_copier macro columns
        if columns > 1
        bit 0,d
        jr z,.rightwards
        rept columns-1
        inc e
        endr
.rightwards:
        endif
        ld a,d
        and 7
        or low .entries
        ld l,a
        ld h,high .entries
        ld a,(hl)
        ld (.enter+1),a
        ld a,d
        xor high (SCENERY^SCREEN)
        ld h,a
        ld l,e
.enter: jr .cell
.cell:
        rept 8,line_of_cell
        rept columns-1
        if line_of_cell%2
        ldd
        else
        ldi
        endif
        endr
        ld a,(hl)
        ld (de),a
        if columns = 1
        dec c
        ret z
        else
        ret po
        endif
        inc h
        inc d
        endr
.next_cell:
        ld a,e
        add a,32
        ld e,a
        ld l,a
        jp c,.cell
        ld a,d
        sub 8
        ld d,a
        xor high (SCENERY^SCREEN)
        ld h,a
        jp .cell

        align 8
.entries:
        rept 8,line_of_cell
        db (.next_cell-.cell)/8*line_of_cell
        endr
        endm
