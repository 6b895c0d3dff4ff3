; Counts the spawns and the shots that there was no room for, so that a loop can give up.
;   uses:   HL
count_refusal:
        ld hl,refusals
        inc (hl)
        ret

        reserve refusals,1
