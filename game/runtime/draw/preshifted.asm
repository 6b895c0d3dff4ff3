; Frames that are kept at each of the eight shifts. Where a compiled frame has code, such a one has
; a call to its `layer`, its height, and for each byte what is opaque and which of that is paper.

layer   macro columns
        pop de
        ld a,(de)
        ld iyl,a
        inc de
        ex de,hl
        ld a,b
        ld (.done+1),sp
        read_by_stack
        ex de,hl
        ld d,a                  ; the lines left in the cell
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
        dec d
        jp nz,.line
        ld d,8
        ld a,e
        add a,32
        ld e,a
        ld l,a
        jr c,.line
        ld a,h
        sub d
        ld h,a
        jp .line
.done:  ld sp,0
        ret
        endm
