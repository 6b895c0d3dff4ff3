; Playing a template in a state that has nothing else to do. While it lasts the actor's turns start
; at the step itself, and RESUME keeps where they started before.

        order 110
        export take_over_turns,give_back_turns

; An actor that has been told to leave its state in this turn keeps the turns that it was given.
;   in:     A = minus the number of steps, DE = where the state's turns start, HL = the step's turn
;   uses:   BC, DE
take_over_turns:
        ld (ix+PROGRESS),a
        ld c,(ix+TURN)
        ld b,(ix+TURN+1)
        ld (ix+RESUME),c
        ld (ix+RESUME+1),b
        ex de,hl
        or a
        sbc hl,bc
        ex de,hl
        jp z,turn_at
        ret

;   uses:   HL
give_back_turns:
        ld l,(ix+RESUME)
        ld h,(ix+RESUME+1)
        jp turn_at
