; A block of 8 by 16 pixels that moves a cell to the right in each frame, DELAY turns of a loop
; after the interrupt. Define ERASE_THEN_DRAW to make it able to flicker, or LINE_BY_LINE to tear.

TOP     equ $4800               ; line 64
LINES   equ 16

        org $8000
start:  di
        ld hl,$4000
        ld de,$4001
        ld bc,6143
        ld (hl),0
        ldir
        ld a,$BE
        ld i,a
        ld hl,$BE00
        ld de,$BE01
        ld bc,256
        ld (hl),$BD
        ldir
        ld a,$C9                ; ret
        ld ($BDBD),a
        im 2
        ld e,0                  ; the column

frame:  ei
        halt
tick:   ld bc,DELAY
        call idle
        ld hl,TOP
        ld l,e
        ld a,e
        inc a
        and 15
        ld e,a
        ifdef ERASE_THEN_DRAW
        ld c,0
        call fill
        ld bc,40
        call idle
        ld hl,TOP
        ld l,e
        ld c,$FF
        call fill
        endif
        ifdef LINE_BY_LINE
        ld b,LINES
.line:  ld (hl),0
        push hl
        ld a,l
        and $E0
        or e
        ld l,a
        ld (hl),$FF
        pop hl
        call line_down
        djnz .line
        endif
        jr frame

; Writes C down the block at HL.
fill:   ld b,LINES
.line:  ld (hl),c
        call line_down
        djnz .line
        ret

line_down:
        inc h
        ld a,h
        and 7
        ret nz
        ld h,high TOP
        set 5,l
        ret

; Takes 26 T-states for each of BC.
idle:   dec bc
        ld a,b
        or c
        jr nz,idle
        ret
