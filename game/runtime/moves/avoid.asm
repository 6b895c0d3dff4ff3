        order 40
        export avoid_wish

; Turns the way to a place into the way from it.
;   in:     D = y, E = x
;   out:    D = y, E = x, each -127, 0 or 127
;   uses:   A, C
avoid_wish:
        call bits_of_wish
        call wish_of_bits

; Turns a wish in D and E round.
;   uses:   A
opposite_wish:
        xor a
        sub d
        ld d,a
        xor a
        sub e
        ld e,a
        ret
