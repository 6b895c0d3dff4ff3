; Adds to the beam's clock the least time that the work ahead can take. It must come before the
; work: then an interrupt during the work leaves the clock slow, which is safe, and never fast.
;   uses:   A
spend   macro t_states
        if t_states >= CLOCK_UNIT
        ld a,(clock)
        add a,(t_states)/CLOCK_UNIT
        ld (clock),a
        endif
        endm

; A line and a quarter of the 128K, whose lines are the longer. A whole frame is under 256 units.
CLOCK_UNIT equ 285
