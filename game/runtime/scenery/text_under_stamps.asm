; Text goes under any stamp that is there.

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

; Each is one more than a column.
        reserve first_painted,1
        reserve last_painted,1
