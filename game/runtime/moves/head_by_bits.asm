        order 22
        export head_by_bits,step_of_heading

; Heads the actor the way of some bits, if they make one. Opposite bits cancel out.
;   in:     A = the bits
;   out:    A = those that are left
;   uses:   C, E
head_by_bits:
        ld c,a
        rrca
        and c
        and %0101
        ld e,a
        add a,a
        or e
        xor c
        ret z
        ld (ix+HEADING),a
        set MOVED,(ix+FLAGS)
        ret

; As `step_of_bits` for the actor's own HEADING, out of which it takes any opposite bits.
step_of_heading:
        ld c,a
        rrca
        and c
        and %0101
        ld a,c
        call nz,head_by_bits
        jp step_of_bits
