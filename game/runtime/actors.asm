; Running the actors. While an actor's script runs, IX is its record.

; Gives each actor its turn, in the order in which they were placed. A script ends its turn
; with `ret`, and starts the next at the address in its RESUME.
;   uses:   everything but IY
run_actors:
        ld ix,first_actor-NEXT
.next:  ld a,(ix+NEXT+1)
        or a
        ret z
        ld e,(ix+NEXT)
        ld ixh,a
        ld ixl,e
        ld hl,.next
        push hl
        ld l,(ix+RESUME)
        ld h,(ix+RESUME+1)
        jp (hl)

; Ends the actor's turn. The next starts after the call.
yield:  pop hl
        jr resume_at

; Changes the actor's state. Jumping here ends its turn.
;   in:     A = the state's number, HL = its script
goto_state:
        ld (ix+STATE),a

; Has the actor's next turn start at HL. Jumping here ends this one.
resume_at:
        ld (ix+RESUME),l
        ld (ix+RESUME+1),h
        ret

first_actor:
        dw 0
