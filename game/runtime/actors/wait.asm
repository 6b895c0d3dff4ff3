; `wait`. The call to start it is followed by `call count_down` and `ret nz`.

        order 30
        export start_waiting,count_down

        fields optional,10
PROGRESS        ds 2
        endfields

; Ends the actor's turn, unless there is nothing to wait for.
;   in:     HL = ticks
;   uses:   A, HL
start_waiting:
        ld a,h
        dec hl
        or h                    ; negative before or after
        jp p,.wait
        ld (ix+PROGRESS),0
        ld (ix+PROGRESS+1),0
        ret
.wait:  ld (ix+PROGRESS),l
        ld (ix+PROGRESS+1),h
        jp yield

; Counts a tick of the wait.
;   out:    Z if that was the last
;   uses:   A
count_down:
        ld a,(ix+PROGRESS)
        dec (ix+PROGRESS)
        or a
        ret nz
        ld a,(ix+PROGRESS+1)
        dec (ix+PROGRESS+1)
        or a
        ret
