; A heading has a bit each for right, left, down and up. A wish is the move that a script asks for:
; a signed byte for each axis.

        order 10
        export wish_of_bits

; Opposite bits cancel out.
;   in:     A = a heading
;   out:    D = y, E = x, each -127, 0 or 127
;   uses:   A, C
wish_of_bits:
        ld c,a
        call .axis
        ld e,a
        call .axis
        ld d,a
        ret
.axis:  rr c
        sbc a,a
        and 127
        rr c
        ret nc
        sub 127
        ret

;   in:     D = y, E = x
;   out:    A = the heading
;   uses:   C
bits_of_wish:
        ld a,d
        call .axis
        add a,a
        add a,a
        ld c,a
        ld a,e
        call .axis
        or c
        ret
.axis:  or a
        ret z
        rlca
        and 1
        inc a
        ret
