        order 60

; Points SP at some data. BC is first given the word before it, for the interrupt to mend.
;   in:     HL = the data
;   uses:   BC
read_by_stack macro
        dec hl
        ld b,(hl)
        dec hl
        ld c,(hl)
        inc hl
        inc hl
        ld sp,hl
        endm
