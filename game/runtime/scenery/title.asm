; Printing the present room's title.

        order 450
        export print_title

;   in:     HL = every room's, B = the length of each
;   uses:   A, BC, DE, HL
print_title:
        ld e,b
        ld d,0
        ld a,(present_room)
.find:  dec a
        jr z,.next
        add hl,de
        jr .find
.next:  push bc
        push hl
        ld a,(hl)
        call print_character
        pop hl
        pop bc
        inc hl
        djnz .next
        ret
