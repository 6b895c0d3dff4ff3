; A bar that P and O slide along the top of the screen, a cell a tick, at 25 Hz.

TABLE   equ $BE00
HANDLER equ $BDBD

        org $8000
start:  di
        ld sp,$BD00
        ld hl,$4000
        ld de,$4001
        ld bc,$1800
        ld (hl),0
        ldir
        ld (hl),%00000111
        ld bc,$2FF
        ldir
        ld hl,TABLE
        ld de,TABLE+1
        ld bc,256
        ld (hl),high HANDLER
        ldir
        ld a,$C9                ; ret
        ld (HANDLER),a
        ld a,high TABLE
        ld i,a
        im 2
        xor a
        out ($FE),a

idle:   ei
        halt
        ei
        halt
tick:   xor a
        call draw
        ld hl,column
        ld a,$DF                ; from bit 0: P, O
        in a,($FE)
        rra
        jr c,.not_p
        inc (hl)
.not_p: rra
        jr c,.not_o
        dec (hl)
.not_o: ld a,$FF
        call draw
        ld hl,(age)
        inc hl
        ld (age),hl
        jr idle

; Writes the bar's one byte.
;   in:     A = its pixels
;   uses:   HL
draw:   ld hl,(column)
        ld h,$40
        ld (hl),a
        ret

column: db 4
age:    dw 0
