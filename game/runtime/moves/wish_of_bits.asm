        order 12
        export wish_of_bits

; The wish to go as far as can be along a heading. A wish is the move that a script asks for: a
; signed byte for each axis.
;   in:     A = a heading
;   out:    D = y, E = x, each -127, 0 or 127
;   uses:   A
wish_of_bits:
        push bc
        ld b,127
        call step_of_bits
        pop bc
        ret
