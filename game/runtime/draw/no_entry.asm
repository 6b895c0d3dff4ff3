; For a step of the plan that finds nothing to draw.

        order 100

; Fills in its entry in the log.
;   in:     HL = the entry's spare byte
;   uses:   HL
log_nothing:
        inc hl
        inc hl
        inc hl
        ld (hl),low .eraser
        inc hl
        ld (hl),high .eraser
        ret
.eraser:
        await_line
        pop de
        ret
