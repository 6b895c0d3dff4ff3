; Two routines at one address in different banks, each with a counter at one address too.
        device zxspectrum128
        org $8000
start:  ld sp,$BF00
        ei
main:   halt
        ld a,1
        call far
        ld a,3
        call far
        jr main

; Pages in bank A, and runs its routine.
far:    ld bc,$7FFD
        or $10
        out (c),a
        jp $C000

        org $C000,1
quick:  ld hl,ones
        inc (hl)
        ret
        org $C100
ones:   db 0

        org $C000,3
slow:   ld hl,tens
        ld b,10
.again: inc (hl)
        djnz .again
        ret
        org $C100
tens:   db 0
