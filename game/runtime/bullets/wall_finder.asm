; Finding the wall that a stride has met.

        order 70
        export wall_finder

; Has a stride ended in a wall, or crossed the corner of one, or gone between two that meet at a
; corner? `grain` is 7 if only whole cells block, and otherwise 0.
;   in:     BC and DE = its start and its end
;   out:    carry if it has, and DE = a pixel of that wall
;   uses:   A, BC, HL
wall_finder macro grain,probe
        ld a,b
        xor d
        and 255-grain
        jp z,probe
        ld a,c
        xor e
        and 255-grain
        jp z,probe
        push de
        push bc
        if grain > 0
        ld a,c
        add a,e
        rra
        ld e,a
        ld a,b
        add a,d
        rra
        ld d,a
        call probe
        pop bc
        pop hl
        ret c
        ex de,hl
        push de
        push bc
        endif
        ld e,c
        call probe
        pop bc
        pop de
        jp nc,probe
        push de
        ld d,b
        call probe
        pop hl
        ret c
        ex de,hl
        jp probe
        endm
