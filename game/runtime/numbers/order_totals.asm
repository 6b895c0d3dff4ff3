        order 250
        export order_totals

; Puts two totals in order.
;   in:     one on the stack, with its high word pushed first, and DEHL = the other
;   out:    DEHL = the greater, and the alternate DEHL = the lesser
;   uses:   A, BC and the alternate set
order_totals:
        exx
        pop bc
        pop hl
        pop de
        push bc
        push de
        push hl
        exx
        pop bc
        ld a,c
        sub l
        ld a,b
        sbc a,h
        pop bc
        ld a,c
        sbc a,e
        ld a,b
        sbc a,d
        rra                     ; each side that is negative turns the borrow round
        xor b
        xor d
        ret m
        exx
        ret
