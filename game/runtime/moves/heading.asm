; A heading has a bit each for right, left, down and up. A wish is the move that a script asks for:
; a signed byte for each axis.

        order 10
        export wish_of_bits,step_of_bits

; Opposite bits cancel out.
;   in:     A = a heading
;   out:    D = y, E = x, each -127, 0 or 127
;   uses:   A
wish_of_bits:
        push bc
        ld b,127
        call step_of_bits
        pop bc
        ret

; The same, but B pixels on each axis that it has.
;   uses:   A, C
step_of_bits:
        ld de,0
        rra
        jr nc,.not_right
        ld e,b
.not_right:
        rra
        jr nc,.not_left
        ld c,a
        ld a,e
        sub b
        ld e,a
        ld a,c
.not_left:
        rra
        jr nc,.not_down
        ld d,b
.not_down:
        rra
        ret nc
        ld a,d
        sub b
        ld d,a
        ret

;   in:     D = y, E = x
;   out:    A = the heading, and Z if it is 0
bits_of_wish:
        ld a,d
        or a
        jr z,.on_x
        ld a,%0100
        jp p,.on_x
        add a,a
.on_x:  inc e
        dec e
        jr z,.known
        inc a
        bit 7,e
        jr z,.known
        inc a
.known: or a
        ret
