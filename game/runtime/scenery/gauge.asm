; Printing a row of hearts, or the like.

        order 440
        export print_gauge

;   in:     C = the character, A = how many
;   uses:   A, BC, DE, HL
print_gauge:
        or a
        ret z
        ld b,a
.next:  push bc
        ld a,c
        call print_character
        pop bc
        djnz .next
        ret
