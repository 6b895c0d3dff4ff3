; Text goes under any stamp that is there.

        order 420
        export mend_printed_stamps

        on box_cell_painted
        call paint_kept_character
        endon

        on print_start,20
        xor a
        ld (first_painted),a
        endon

        on character_paint
        call note_painted_character
        endon

; Draws again those that a `print` has just painted over.
;   uses:   everything but IX
mend_printed_stamps:
        ld hl,first_painted
        ld e,(hl)
        ld (hl),0
        dec e
        ret m
        ld a,(print_column+1)
        ld d,a
        ld a,(last_painted)
        sub e
        ld c,a
        ld b,1
        jp mend_stamps

; Notes that the character before `print_column` has been painted.
;   uses:   A
note_painted_character:
        ld a,(print_column)
        ld (last_painted),a
        ld a,(first_painted)
        or a
        ret nz
        ld a,(print_column)
        ld (first_painted),a
        ret

        iflinked bare

;   in:     HL = a cell's mark in STAMPED_CELLS, E = 0 for its attribute, or one of its lines from 1
;   out:    carry if it has text, and then A = that byte of it and DE is spoilt
read_kept_character:
        push af
        push hl
        push de
        ld de,-STAMPED_CELLS & $FFFF
        add hl,de
        ex de,hl
        call find_kept_character
        pop de
        jr nc,.none
        ld a,(hl)
        or a
        jr z,.none
        inc hl
        dec e
        jp m,.read
        push bc
        call glyph
        pop bc
        add hl,de
.read:  ld a,(hl)
        pop hl
        inc sp
        inc sp
        scf
        ret
.none:  pop hl
        pop af
        or a
        ret

        endif

; Each is one more than a column.
        reserve first_painted,1
        reserve last_painted,1
