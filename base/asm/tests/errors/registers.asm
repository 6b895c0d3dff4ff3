        jp bc
        ld a,(e)
