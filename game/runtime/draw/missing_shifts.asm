; Frames that have steps for only some shifts, and are drawn unshifted at the others. Each byte of
; such a shift's entry in the table is 1 if the frame is inked, and else 0.

        order 45
        export plan_missing_shift

        on step_found
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld a,h
        cp 2
        jp c,plan_missing_shift
        push hl
        endon

; Undoes what `plan_shifted` has done.
;   in:     A = whether the frame is inked
plan_missing_shift:
        pop hl
        or a
        jr z,.popped
        pop hl
.popped:
        ld hl,1-LOG_ENTRY_BYTES
        add hl,de
        ex de,hl
        inc bc                  ; `ldi` has taken two from the address of X
        inc bc
        inc bc
        jp plan_clipped
