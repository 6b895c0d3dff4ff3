        order 230
        export refusals

        on pool_full
        call count_refusal
        endon

; Counts the spawns and the shots that there was no room for, so that a loop can give up.
;   uses:   HL
count_refusal:
        ld hl,refusals
        inc (hl)
        ret

        reserve refusals,1
