; A Kempston mouse. It has a byte for each axis, which counts round as it moves.

        order 30
        export mouse_step

        on interrupt,10
        call find_mouse
        endon

        on after_room
        call forget_mouse
        endon

        on tick,30
        call read_mouse
        endon

        on while_paused
        call forget_mouse
        endon

        on presses_forgotten,20
        call forget_mouse
        endon

MOUSE_BUTTONS equ $FADF
MOUSE_ACROSS equ $FBDF
MOUSE_UP equ $FFDF
JOYSTICK_UP_AND_DOWN equ %1100

; Looks for it, until it is found. This is for the interrupt, as a port with nothing on it gives $FF
; in the border, and bytes of the screen later. A joystick interface may answer on all three ports
; alike, but never with both up and down.
;   uses:   A
find_mouse:
        ld a,(has_mouse)
        or a
        ret nz
        ld a,high MOUSE_BUTTONS
        in a,(low MOUSE_BUTTONS)
        or 255-JOYSTICK_UP_AND_DOWN
        inc a
        ret nz
        push hl
        ld hl,mouse_across
        ld a,high MOUSE_ACROSS
        in a,(low MOUSE_ACROSS)
        ld (hl),a
        ld a,high MOUSE_UP
        in a,(low MOUSE_UP)
        cpl
        ld (mouse_down),a
        cpl
        and (hl)
        pop hl
        inc a                   ; a mouse whose counts are both $FF is found when it moves
        ld (has_mouse),a
        ret

; Works out this tick's step, and adds the buttons to the first player's fire.
;   uses:   A, BC, HL
read_mouse:
        ld a,(has_mouse)
        or a
        ret z
        ld hl,mouse_across
        ld a,high MOUSE_ACROSS
        in a,(low MOUSE_ACROSS)
        call .axis
        ld a,high MOUSE_UP
        in a,(low MOUSE_UP)
        cpl
        call .axis
        ld a,high MOUSE_BUTTONS
        in a,(low MOUSE_BUTTONS)
        cpl
        and 3
        ret z
        ld hl,controls_held_1
        set 4,(hl)
        ret
.axis:  ld c,(hl)
        ld (hl),a
        inc hl
        sub c
        add a,(hl)
        jp po,.owed
        rla                     ; it can owe no more than a byte holds
        sbc a,a
        xor $80
.owed:  ld c,a
        ld b,TOP_SPEED
        call limit_step
        ld b,a
        ld a,c
        sub b
        ld (hl),a
        inc hl
        ld (hl),b
        inc hl
        ret

; Ignores how the mouse has moved while the game was not running.
;   uses:   A, BC, HL
forget_mouse:
        call read_mouse
        xor a
        ld (mouse_across+MOUSE_OWED),a
        ld (mouse_down+MOUSE_OWED),a
        ret

;   in:     C = the directions that are allowed
;   out:    D = y, E = x
;   uses:   A, C
mouse_step:
        ld a,(mouse_across+MOUSE_STEP)
        call .axis
        ld e,a
        ld a,(mouse_down+MOUSE_STEP)
        srl c
        srl c
        call .axis
        ld d,a
        ret
.axis:  or a
        jp m,.back
        bit 0,c
        jr .known
.back:  bit 1,c
.known: ret nz
        xor a
        ret

; An axis is its last count, what is left over from a move too long for one tick, and the step.
MOUSE_OWED equ 1
MOUSE_STEP equ 2
mouse_down equ mouse_across+3

        assert MOUSE_OWED = 1 && MOUSE_STEP = 2
        reserve mouse_across,6
        reserve has_mouse,1
