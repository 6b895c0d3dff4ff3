; Where the beam is. No port tells that on every model, so a clock is kept in software.
;
; Each tick has a frame in which it is due. It is drawn behind that frame's beam, running on
; through the next interrupt if need be, and so it is seen whole in the frame after.

        order 50
        export tick_is_late,wait_for_frame,wait_for_beam,clock

; Moves on to the frame in which this tick is due.
;   uses:   A, HL
take_next_frame:
        ld hl,frames_until_due
        rept FRAMES_A_TICK
        inc (hl)
        endr
        ret p
        hook frame_gone         ; uses A

; The frame has gone. Take the present one instead: the game slows, and nothing else suffers.
tick_is_late:
        ld (hl),0
        ret

; Waits for that frame.
;   uses:   A, HL
wait_for_frame:
        ld a,(frames_until_due)
        dec a
        ret m
        hook frame_wait         ; uses A, HL
        jr wait_for_frame

; Waits until the beam has left any sprite whose centre is above line A.
;   out:    IXL = a line such that this is true of all lines above it
;   uses:   F
wait_for_beam:
        push bc
        push hl
        ld c,a
        hook beam_wait          ; uses A
.look:  ld hl,frames_until_due
        bit 7,(hl)
        jr nz,.past_screen
        inc hl
        inc hl
        ld a,(hl)
        inc hl
        sub (hl)                ; units since the interrupt
        ld b,a
        srl b
        srl b
        add a,b                 ; lines since the interrupt
.low:   jr c,.past_screen
        if KNOWS_SHORT_LINES
        ld b,a
        sub 16
        rlca
        rlca
        nop                     ; for the idling to come to a unit
.gain:  and 0                   ; a 48K's beam gains a line on a 128K's in every 57
        add a,b
        jr c,.past_screen
        endif
.line:  sub TOP_BORDER_LINES+BEAM_MARGIN
        jr nc,.on_screen
        xor a
.on_screen:
        ld b,a
        ld a,c
        cp b
        jr c,.clear
        dec hl
        inc (hl)
        default beam_idle       ; HL = the clock, C = the line, B = the beam's
        cp (hl)                 ; 7 T-states
        ld b,IDLE_TURNS
        enddefault
.idle:  djnz .idle
        jr .look
        hook beside_beam_wait   ; only a hook of `beam_idle` jumps here
.low_on_pentagon:
        cp PENTAGON_LINES       ; its screen goes on past the 255th line
        jr nc,.past_screen
.low_line:
        sub TOP_BORDER_LINES+PENTAGON_LINES+BEAM_MARGIN
        jr .on_screen
.past_screen:
        ld b,255
.clear: ld ixl,b
        hook beam_wait_end      ; uses A, B, HL
        ld a,c
        pop hl
        pop bc
        ret

; Times a frame. If it is a Pentagon's, has `wait_for_beam` allow for that model's deeper border. On
; any other model it returns from the routine that it is in.
;   in:     BC = 0
;   uses:   A, BC, HL
find_beam macro
        ld hl,frames_until_due
        halt
        ld a,(hl)
.count: inc bc
        cp (hl)
        jr z,.count
        if KNOWS_SHORT_LINES
        ld hl,-(LONGEST_48K_FRAME/25)
        add hl,bc
        sbc a,a
        cpl
        and 3
        ld (wait_for_beam.gain+1),a
        endif
        ld hl,-(LONGEST_SINCLAIR_FRAME/25)
        add hl,bc
        ret nc
        ld a,wait_for_beam.low_on_pentagon-wait_for_beam.low-2
        ld (wait_for_beam.low+1),a
        ld a,TOP_BORDER_LINES+PENTAGON_LINES+BEAM_MARGIN
        ld (wait_for_beam.line+1),a
        endm

TOP_BORDER_LINES equ 63
; So many more on a Pentagon.
PENTAGON_LINES equ 16
; A step takes more than a line to get from its look at the beam to its first byte.
BEAM_MARGIN equ SPRITE_BELOW-3-STEP_HEAD_START
; A Pentagon's is 772 T-states longer, which is more than the interrupt takes before any sound plays.
LONGEST_SINCLAIR_FRAME equ 70908
LONGEST_48K_FRAME equ 70000
; Those few lines matter only to a crowd whose drawing takes all the time between two of the beam's visits.
KNOWS_SHORT_LINES equ FRAMES_A_TICK > 1 && MOST_SPRITES > 12

; With the rest of its loop, `wait_for_beam` then idles for one unit.
IDLE_TURNS equ 9-3*(KNOWS_SHORT_LINES & 1)

; Above zero before the tick's frame, zero during it, and below zero after it.
frames_until_due:
        db 0
clock_fraction:
        db 0
clock:  db 0
clock_at_interrupt:
        db 0
        assert clock = frames_until_due+2 && clock_at_interrupt = clock+1
        assert clock = clock_fraction+1
