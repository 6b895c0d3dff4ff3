; The speed, ink and home that each traveller came into the room with, for `restart room`.
; `entry_values` has the address of every traveller's record, and after each its patches.

        order 210
        export note_entry_values

        on entry_noted,20
        call note_entry_values
        endon

        on entry_restored
        call restore_entry_values
        endon

; Both take
;   in:     IX = the traveller
;   uses:   A, E, HL

restore_entry_values:
        call find_entry_values
        jp apply_patches

note_entry_values:
        call find_entry_values
.patch: ld a,(hl)
        inc hl
        cp $FF
        ret z
        ld (.load+2),a
.load:  ld a,(ix+0)
        ld (hl),a
        inc hl
        jr .patch

;   in:     IX = a traveller
;   out:    HL = its patches
;   uses:   A, E
find_entry_values:
        ld hl,entry_values
.record:
        ld a,(hl)
        inc hl
        xor ixl
        ld e,a
        ld a,(hl)
        inc hl
        xor ixh
        or e
        ret z
.skip:  ld a,(hl)
        inc hl
        inc a
        jr z,.record
        inc hl
        jr .skip
