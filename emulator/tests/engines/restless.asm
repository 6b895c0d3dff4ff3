; Does everything that a handover could get wrong, and keeps what it sees in memory. What it sees
; includes the floating bus and R, so a clock that is one T-state out soon shows.

        org $8000
        ds 257,$81
        org $8181
        push af
        ld a,r
        ld (seen_r),a
        pop af
        ei
        ret

start:  di
        ld a,$80
        ld i,a
        im 2
        ld hl,slow
        ld de,$6000
        ld bc,slow_end-slow
        ldir
        ld ix,$9000
        ei

again:  ld sp,$BF00
        call work
        ld sp,$7F00             ; contended
        call work
        call $6000
        ld a,r
        and 63
        jr nz,again
        halt
        jr again

work:   ld a,r
        ld e,a
        and $17
        ld bc,$7FFD
        out (c),a               ; any bank and either ROM
        ld b,$FF
        out (c),e
        in a,(c)
        add a,e
        ld b,$BF
        out (c),a               ; an AY register grows from its old value
        ld ($C000),a
        out ($FE),a
        exx
        ex af,af'
        inc hl
        add iy,de
        inc de
        add a,l
        bit 0,(hl)              ; shows the address latch
        push af
        scf                     ; shows whether the last instruction set the flags
        push af
        pop bc
        pop bc
        ex af,af'
        exx
        db $DD,$FD,$DD          ; stray prefixes
        nop
        di
        ei
        in a,($FF)
        ld (ix+0),a
        inc ixl
        ret

slow:   ld hl,$4000
        ld b,40
.fill:  inc (hl)
        inc l
        djnz .fill
        ret
slow_end:

seen_r: db 0
