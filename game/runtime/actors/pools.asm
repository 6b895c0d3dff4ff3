; Looking through a pool. All take
;   in:     HL = its first record, B = how many it has, DE = their size

        order 60
        export first_alive,count_alive

;   out:    HL = the first that is alive, or 0
;   uses:   A, B
first_alive:
        xor a
.try:   cp (hl)
        ret nz
        add hl,de
        djnz .try
        ld h,a
        ld l,a
        ret

;   out:    A = how many are alive
;   uses:   BC, HL
count_alive:
        xor a
        ld c,a
.try:   cp (hl)
        adc a,c
        ld c,a
        xor a
        add hl,de
        djnz .try
        ld a,c
        ret

        assert STATE = 0
