; A template's last step is its tick's move, so a further move waits for the next tick.

        order 260
        export yield_if_played,last_to_play

        on tick,70
        ld hl,0
        ld (last_to_play),hl
        endon

; Ends the actor's turn if it has finished a template in it.
;   uses:   A, HL
yield_if_played:
        ld hl,(last_to_play)
        ld a,ixl
        cp l
        ret nz
        ld a,ixh
        cp h
        ret nz
        jp yield

; The last actor to have finished a template in this tick.
last_to_play:
        dw 0
