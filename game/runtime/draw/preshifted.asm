; Frames that are kept at each of the eight shifts. Where a compiled frame has code, such a one has
; a call to its `layer`, and for each byte what is opaque and which of that is paper.

        order 70
        export layer

layer   macro columns,lines
        spend_on_step 170+lines*(33+36*columns)
        ld iyl,lines
        pop hl
        pop de
        ld (.done+1),sp
        read_by_stack
        ex de,hl
        ld a,h
        or -8
        ld d,a                  ; the lines left in the cell, negated
        ld e,l
.line:  rept columns,column
        if column > 0
        inc l
        endif
        pop bc
        ld a,(hl)
        or c
        xor b
        ld (hl),a
        endr
        dec iyl
        jr z,.done
        ld l,e
        inc h
        inc d
        jp nz,.line
        ld d,-8
        ld a,e
        add a,32
        ld e,a
        ld l,a
        jr c,.line
        ld a,h
        add a,d
        ld h,a
        jp .line
.done:  ld sp,0
        ret
        endm
