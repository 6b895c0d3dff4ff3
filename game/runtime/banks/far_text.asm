; Printing text that is in a bank.

        order 30
        export print_far_title,print_far_text

; Prints the present room's title.
;   in:     HL = the far address of every room's, B = the length of each, C = a quarter of the
;           bytes that each takes
;   uses:   A, BC, DE, HL
print_far_title:
        ld e,c
        ld d,0
        ld a,(present_room)
.find:  dec a
        jr z,print_far_text
        add hl,de
        jr .find

;   in:     HL = its far address, B = its length
;   uses:   A, BC, DE, HL
print_far_text:
        push bc
        ld c,b
        ld b,0
        call locate_far
        call copy_to_window
        pop bc
.next:  push bc
        push hl
        ld a,(hl)
        call print_character
        pop hl
        pop bc
        inc hl
        djnz .next
        ret
