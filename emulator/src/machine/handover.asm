; Sets what a snapshot cannot, in exactly DURATION T-states. The ports come first, while the beam
; is in the top border and nothing is contended.

        org 0
        ld a,ULA                ; 7
        out ($FE),a             ; 11
        ld hl,ay_registers      ; 10
        ld c,$FD                ; 7
        rept 16,register
        ld b,$FF                ; 7
        ld a,register           ; 7
        out (c),a               ; 12
        ld b,$BF                ; 7
        ld a,(hl)               ; 7
        out (c),a               ; 12
        inc hl                  ; 6
        endr
        ld b,$FF                ; 7
        ld a,AY_SELECTED        ; 7
        out (c),a               ; 12

PORTS   equ 35+16*58+26
LAST    equ 10
LOOP    equ 26
; The loop's set-up takes 10, and its last turn 5 less than the others.
SPARE   equ DURATION-PORTS-LAST-5
; Any time from 10 T-states up can be made of 7, 6 and 4.
TURNS   equ (SPARE-10)/LOOP
rest = SPARE-TURNS*LOOP

        ld bc,TURNS
burn:   dec bc
        ld a,b
        or c
        jr nz,burn

        if rest%2
        ld a,0
rest = rest-7
        endif
        if rest%4
        inc hl
rest = rest-6
        endif
        ds rest/4

last:   jp MEMPTR               ; a jump leaves its target in the latch

ay_registers:
