; Frames that are kept ready shifted. Where a compiled frame has code, such a one has a call of its
; `layer`, and for each byte what is opaque and which of that is paper. Its lines go to and fro.

        order 70
        export layer

; `its_inker` is 0 for a frame that is never inked.
layer   macro columns,lines,its_inker
.start: spend_on_step 150+lines*(17+36*columns)+(lines-1)/8*40
        pop iy
        pop de
        if its_inker
        pop bc
        call its_inker
        endif
        ld (.done+1),sp
        ld bc,.start            ; the word before the data, for the interrupt to mend
        ld sp,iy
        ex de,hl
        ld a,h
        or -8
        ld d,a                  ; the lines left in the cell, negated
        ld e,(lines+1)/2
.right: lay_line columns,0
        if lines%2
        dec e
        jr z,.done
        endif
        inc h
        inc d
        jr z,.cell_on_right
.left:  lay_line columns,1
        inc h
        inc d
        jr z,.cell_on_left
.on:    if lines%2
        jp .right
        else
        dec e
        jp nz,.right
        endif
.done:  ld sp,0
        ret
.cell_on_right:
        lay_in_next_cell
        jp .left
.cell_on_left:
        lay_in_next_cell
        jp .on
        endm

lay_line macro columns,is_leftwards
        rept columns,column
        if column > 0 && is_leftwards
        dec l
        endif
        if column > 0 && !is_leftwards
        inc l
        endif
        pop bc
        ld a,(hl)
        or c
        xor b
        ld (hl),a
        endr
        endm

; Finishes a step down the screen when `inc h` has left the bottom line of a cell.
lay_in_next_cell macro
        ld d,-8
        ld a,l
        add a,32
        ld l,a
        jr c,.next_third
        ld a,h
        add a,d
        ld h,a
.next_third:
        endm
