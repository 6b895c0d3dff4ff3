; It never waits for the interrupt, so no error in the clock is ever put right. Each round pages in
; another bank, and uses that, the screen and the ports in every way that a model may contend.

        org $8000
start:  di
        ld sp,$9000
        ld hl,busy
        ld de,$6000
        ld bc,busy_end-busy
        ldir
        xor a
        ld (bank),a
round:  ld hl,bank
        inc (hl)
        ld a,(hl)
        and 7
        or $10
        ld bc,$7FFD
        out (c),a
        ld hl,$C000
        call busy
        ld hl,$4000
        call $6000
        jr round

busy:   ld d,h
        ld e,$80
        ld bc,11
        ldir
        inc (hl)
        rld
        push hl
        pop ix
        set 1,(ix+3)
        ld a,h
        ld i,a
        add hl,bc
        xor a
        ld i,a
        ld b,h
        ld c,$FE
        in a,(c)
        out (c),c
        inc c
        in a,(c)
        out ($FE),a
        ld b,3
        ld c,$FE
        inir
        ld b,5
        djnz $
        ret
busy_end:

bank:   db 0
