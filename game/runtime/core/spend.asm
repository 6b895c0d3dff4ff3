        order 10
        export spend,spend_exactly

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

; The same for one unit, in less time.
;   uses:   HL
spend_unit macro
        ld hl,clock
        inc (hl)
        endm

; The same, keeping the part of a unit too.
;   uses:   BC, HL
spend_exactly macro t_states
        ld hl,(clock_fraction)
        ld bc,(t_states)*256/CLOCK_UNIT
        add hl,bc
        ld (clock_fraction),hl
        endm

; For a step of the plan. The part of a unit is worth its 20 T-states only to a crowd at 50 Hz, whose
; next plan has to find the beam in the frame in which this one ends.
;   uses:   A, BC, HL
spend_on_step macro t_states
        if FRAMES_A_TICK = 1 && MOST_SPRITES > 4 && (t_states)%CLOCK_UNIT >= 80
        spend_exactly t_states+20
        else
        if (t_states-12)/CLOCK_UNIT = 1
        spend_unit              ; it is 12 T-states quicker
        else
        if t_states >= CLOCK_UNIT
        ld hl,clock
        ld a,(hl)
        add a,(t_states)/CLOCK_UNIT
        ld (hl),a
        endif
        endif
        endif
        endm

; A line and a quarter of the 128K, whose lines are the longer. A whole frame is under 256 units.
CLOCK_UNIT equ 285
