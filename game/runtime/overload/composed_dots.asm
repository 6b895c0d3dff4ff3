; The dots of a tick that is composed on the scenery.

        order 80

        on tick,75
        ld hl,(free_dot)
        ld (end_of_old_dots),hl
        endon

; Adds the cells of the last tick's dots to COVERED_CELLS, and has this tick's take their place in
; the bands' notes.
;   uses:   A, BC, DE, HL
cover_old_dots:
        ld hl,DOT_ROWS+BAND_NOTES
        ld de,DOT_ROWS+BAND_NOTES+(1<<OLD_DOTS)
        ld b,BANDS
.note:  ld a,(hl)
        ld (hl),0
        ld (de),a
        inc l
        inc e
        djnz .note
        ld hl,(end_of_old_dots)
        jr cover_dots

; Adds the cells of this tick's.
;   uses:   A, BC, DE, HL
cover_new_dots:
        ld hl,(free_dot)

; The same for the entries before HL.
cover_dots:
        ld a,l
        sub 4
        ret c
        ld l,a
        push hl
        inc l
        ld a,(hl)
        and 31
        ld e,a
        ld a,(hl)
        rlca
        rlca
        rlca
        inc l
        xor (hl)
        and 7
        xor (hl)
        and 31
        ld d,a
        ld bc,$0101
        call cover_cells
        pop hl
        jr cover_dots

;   uses:   A, DE, HL
draw_dots_on_scenery:
        ld hl,(free_dot)
.dot:   ld a,l
        sub 2
        ret c
        ld l,a
        ld a,(hl)
        xor high (SCENERY^SCREEN)
        ld d,a
        dec l
        ld e,(hl)
        dec l
        rept 2
        ld a,(de)
        or (hl)
        ld (de),a
        inc d
        endr
        jr .dot

        reserve end_of_old_dots,2
