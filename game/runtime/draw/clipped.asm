; Drawing a frame from its unshifted pixels, clipped to the play area. It is the slowest way, and
; the smallest. The pixels are in columns, and each line of one is two bytes: what is opaque, and
; which of that is paper.

        order 110
        export plan_clipped

; The same as `plan_clipped`, when BC has gone back to the actor's X.
plan_clipped_from_x:
        inc bc

; A frame's routine, for any that has unshifted pixels.
plan_clipped:
        plan_with_entry draw_clipped
        jp (ix)

; The step that `plan_clipped` plans.
draw_clipped:
        pop hl
        dec hl
        dec hl
        dec hl
        assert SPRITE = Y-3
        call cut_frame_box
        pop hl
        jp c,log_nothing
        call log_box
        ld a,d
        ld (.top+1),a
        and 7
        ld l,a
        add a,a
        add a,l
        add a,a
        add a,a
        add a,l                 ; 13 bytes of code for each line
        ld (lay_column.enter+1),a
        ld a,b
        ld (lay_column.lines+2),a
        add a,3                 ; a line takes 68 T-states, and the rest of a column over 200
        ld l,a
        add a,a
        add a,l
        add a,a
        add a,l
        call eighth
        rrca
        rrca
        and 7
        ld (lay_column.units+1),a
        spend 1140
.top:   ld a,0
        ld hl,frame_top
        sub (hl)
        add a,a
        ld e,a
        ld d,0
        ld l,(iy+FRAME_PIXELS)
        ld h,(iy+FRAME_PIXELS+1)
        add hl,de               ; past the lines that are cut off
        ld a,(iy+FRAME_HEIGHT)
        add a,a
        ld (.stride+1),a
        ld a,(iy+FRAME_WIDTH)
        add a,7
        call eighth
        ld b,a
        ld de,(frame_left)
        ld a,e
        and 7
        add a,a
        add a,high SHIFT_TABLES
        ld c,a
        ld a,e
        rr d                    ; the sign
        rra
        sra a
        sra a
        ld e,a
.column:
        call lay_column
        inc e
        ld a,c
        cp high SHIFT_TABLES
        jr z,.stride            ; not shifted, so nothing spills
        inc c
        call lay_column
        dec c
.stride:
        ld a,0
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        djnz .column
        ret

; Logs the bytes that a box of pixels is on, and tells `lay_column` where they are.
;   in:     D = top, E = left, B = lines, C = pixels across, HL = the entry's spare byte
;   uses:   A, C, E, HL
log_box:
        call columns_of_box
        ld a,e
        ld (lay_column.first+1),a
        ld a,c
        ld (lay_column.count+1),a
        push de
        push hl
        ld l,d
        ld h,high LINE_TABLE
        ld a,(hl)
        inc h
        ld d,(hl)
        ld (lay_column.low+1),a
        or e
        ld e,a
        onto_canvas d
        ld a,d
        ld (lay_column.high+1),a
        pop hl
        push bc
        ld a,b                  ; the copier's count
        dec c
        jr z,.counted
.times: dec c
        jr z,.counted
        add a,b
        jr .times
.counted:
        pop bc
        ld (hl),a
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ex de,hl
        ld a,c
        add a,a
        add a,low (box_erasers-2)
        ld l,a
        adc a,high (box_erasers-2)
        sub l
        ld h,a
        ld c,h                  ; high enough that `ldi` does not borrow from B
        ldi
        ldi
        pop de
        ret

; Lays one part of a column of pixels over the screen, if it is inside the area.
;   in:     HL = the pixels, C = the page that shifts them, E = the screen's column
;   uses:   A, IYL and the alternate set
lay_column:
        ld a,e
.first: sub 0
.count: cp 0
        ret nc
        ld a,(clock)
.units: add a,0
        ld (clock),a
        ld a,c
        ex af,af'
        ld a,e
        push hl
        exx
.low:   or 0
        ld e,a
.high:  ld d,0
.lines: ld iyl,0
        pop hl
        ld (.done+1),sp
        read_by_stack
        ex af,af'
        ld h,a
.enter: jr .cell
.cell:  rept 8
        pop bc
        ld a,(de)
        ld l,c
        or (hl)
        ld l,b
        xor (hl)
        ld (de),a
        inc d
        dec iyl
        jp z,.done
        endr
        assert $-.cell = 8*13
        ld a,e
        add a,32
        ld e,a
        jr c,.cell
        ld a,d
        sub 8
        ld d,a
        jr .cell
.done:  ld sp,0
        exx
        ret
