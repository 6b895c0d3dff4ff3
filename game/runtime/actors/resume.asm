; Scripts that take more than one turn. RESUME is where the actor has got to in its state.

        order 20
        export yield,resume_at,resume

; Ends the actor's turn. Its state goes on after the call.
yield:  pop hl

; Has the state go on at HL in the next turn. Jumping here ends this one.
resume_at:
        ld (ix+RESUME),l
        ld (ix+RESUME+1),h
        ret

; Goes on where the state left off.
;   uses:   HL
resume: ld l,(ix+RESUME)
        ld h,(ix+RESUME+1)
        jp (hl)
