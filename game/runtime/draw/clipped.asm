; Drawing a frame from its unshifted pixels, clipped to the play area. It is the slowest way, and
; the smallest.

        order 110
        export plan_clipped

; A frame's routine, for any that has unshifted pixels.
plan_clipped:
        hook frame_clipped      ; it must keep BC and DE
        plan_with_entry draw_clipped
        jp (ix)

; The step that `plan_clipped` plans.
draw_clipped:
        spend 570
        pop hl
        hook clipped_sprite     ; HL = the address of the actor's Y. It uses A and BC
        dec hl
        dec hl
        dec hl
        assert SPRITE = Y-3
        call frame_box
        pop hl
        jp c,log_nothing
        push de
        call log_box
        hook box_logged         ; as `log_box` leaves things. It uses A and HL
        pop hl
        push de
        ld de,(frame_corner)
        ld a,e
        and 7
        ld (box_shift),a
        ld a,l
        sub e
        add a,7
        take_eighth
        push af
        ld a,h
        sub d
        call line_of_frame
        pop af
; HL = the box's first line of pixels, E = the bytes of a line, B = lines, C = columns to show,
; A = columns before those that are hidden, (SP) = the top left byte
        hook box_found          ; it lays the box, and does not come back

; Logs the bytes that a box of pixels is on.
;   in:     D = top, E = left, B = lines, C = pixels across, HL = the entry's spare byte
;   out:    DE = the top left byte, C = the columns
;   uses:   A
log_box:
        call columns_of_box
        push hl
        ld l,d
        ld h,high LINE_TABLE
        ld a,(hl)
        inc h
        ld d,(hl)
        or e
        ld e,a
        onto_canvas d
        pop hl
        push hl
        ld (hl),b
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        push de
        ex de,hl
        entry_for_columns box_erasers
        ld a,(hl)
        ld (de),a
        inc hl
        inc de
        ld a,(hl)
        ld (de),a
        pop de
        pop hl
        ret

; Points HL at the word for C columns, in a table that starts with one column.
;   uses:   A
entry_for_columns macro table
        ld a,c
        add a,a
        add a,low (table-2)
        ld l,a
        adc a,high (table-2)
        sub l
        ld h,a
        endm

        reserve box_shift,1
