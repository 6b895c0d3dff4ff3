; The player's input: Q, A, O, P and Space, or the first Sinclair joystick.

; The bits are those of that joystick.
CONTROL_FIRE    equ 1
CONTROL_UP      equ 2
CONTROL_DOWN    equ 4
CONTROL_RIGHT   equ 8
CONTROL_LEFT    equ 16

; Sets `controls_held`.
;   uses:   A, BC, HL
read_controls:
        ld hl,control_keys
        ld bc,5*256
.key:   ld a,(hl)
        inc hl
        in a,($FE)
        and (hl)
        inc hl
        cp 1                    ; carry if it is down
        rl c
        djnz .key
        ld a,$EF
        in a,($FE)
        cpl
        and 31
        or c
        ld (controls_held),a
        ret

; Where the player wants to go. Opposite keys cancel out.
;   in:     A = the controls that count
;   out:    D = y, E = x, each -127, 0 or 127
;   uses:   A, BC
controls_wish:
        ld bc,(controls_held)
        and c
        rrca
        ld c,a
        call .axis
        neg
        ld d,a
        call .axis
        ld e,a
        ret
.axis:  rr c
        sbc a,a
        and 127
        rr c
        ret nc
        sub 127
        ret

; Each key's half-row and bit, from CONTROL_LEFT down.
control_keys:
        db $DF,2                ; O
        db $DF,1                ; P
        db $FD,1                ; A
        db $FB,1                ; Q
        db $7F,1                ; Space

controls_held:
        db 0
