; Keeps the beam from catching a sprite between its erasing and its drawing. When a pass has been
; planned and nothing is erased yet, its time is worked out. If it would be caught, it waits for the
; next frame. If it would be caught even then, it is composed on the scenery instead.
;
; Working that out sprite by sprite takes time, so most ticks only add up a rough load, in twos of
; units. A light load is safe wherever the sprites are. So is one that was lately found to have time
; to spare, for as long as the sprites cannot have moved far.
;
; The times are only good to about a sprite. A game that is only just smooth must not be slowed, so a
; close race gets the benefit of the doubt, unless a tick has lately been late.

        order 20
        export keep_pace
        require carry_plan_time

        on first_frame,25
        ld (trusted_load),a
        call be_hopeful
        endon

        on tick,6
        ld hl,wary_ticks
        dec (hl)
        call z,be_hopeful
        endon

        on plan_made
.judge: call keep_pace
        endon

LIGHT_LOAD equ (FRAME_UNITS-(SPRITE_ABOVE+SPRITE_BELOW)*4/5)/2-1
HOPEFUL_LOAD equ LIGHT_LOAD+15
WARY_TICKS equ 50

; Returns when the plan that is on the stack is safe to follow in the frame that is then due.
;   uses:   everything
keep_pace:
        spend_unit
        ex af,af'
.high:  ld b,0
        rept 3-TIME_SHIFT
        srl b
        rra
        endr
        inc b
        djnz .long
        ld c,a                  ; the pairs of lines that its sprites take
        add_up_load .heavy
        ld hl,trusted_load
.light: cp 0
        jr nc,.not_light
        ld (hl),b
        ret
.not_light:
        cp (hl)
        jr nc,.in_doubt
        ld a,(wary_ticks)       ; it wears off in every other tick, as the sprites move
        rra
        ret c
        dec (hl)
        ret
.long:  ld c,255
.heavy: ld a,255
.in_doubt:
        ld (.load+1),a
        xor a
        ld (trusted_load),a
        ld a,c
        ld (pass_time),a
        iflinked bands
        call time_bands
        endif
        ld a,(frames_until_due)
        dec a
        default early_plan      ; P if its frame is yet to come
        ret p
        enddefault
        spend_unit
        call find_lag
        call will_fit_now
        jr c,.too_slow
        srl a
        ld b,a
        srl a
        add a,b
        ld b,a
        ld a,(.light+1)         ; with as much hope as a light load is given
        sub LIGHT_LOAD
        add a,b
.load:  add a,0
        jr nc,.trust
        ld a,255
.trust: ld (trusted_load),a
        ret
.again: call find_lag_of_planning
        call will_fit_now
        ret nc
.too_slow:
        hook plan_too_slow
        ld hl,frames_until_due
        ld a,(hl)
        call tick_is_late
        add a,a
        call be_wary
        jr c,.again             ; a frame has only just begun, and may yet do
        inc (hl)
        ret

; Gives a close race the benefit of the doubt.
;   out:    A = 0
be_hopeful:
        ld a,HOPEFUL_LOAD
        ld (keep_pace.light+1),a
        ld a,1
        ld (on_interrupt.frames+1),a
        xor a
        ld (will_fit_now.caution+1),a
        ret

; Stops that for a while. It keeps the flags.
;   uses:   A
be_wary:
        ld a,WARY_TICKS
        ld (wary_ticks),a
        ld a,WARY_PAIRS
        ld (will_fit_now.caution+1),a
        ld a,LIGHT_LOAD
        ld (keep_pace.light+1),a
        ld a,2
        ld (on_interrupt.frames+1),a
        ret

; The load is the pass's time, and how long after the beam has left its first sprite it may start.
; The clock does not count the drawing of dots, so `missed_units` has that.
;   in:     C = the pairs of lines that its sprites take
;   out:    A, unless that is too much for a byte
;   uses:   E, HL
add_up_load macro too_much
        ld hl,(draw_order)
        ld a,(hl)
        rra
        rra
        and 63
        ld e,a
        add a,a
        add a,e
        add a,(2*BORDER_PAIRS+SPRITE_BELOW)*4/5
        ld e,a                  ; the units until the beam has left the first
        ld hl,(clock)
        ld a,(frames_until_due)
        or a
        jr z,.in_its_frame
        jp p,.waits
        ld a,l                  ; the next frame began during the planning
        sub h
        ld l,a
        ld a,FRAME_UNITS
        sub e
        add a,l
        rra
        if COUNTS_PLAN_AT_ONCE
        srl l
        add a,l
        else
        inc a
        or a
        endif
        jr .lateness
.in_its_frame:
        ld a,l
        sub h
        sub e
        jr nc,.behind
.waits: xor a
.behind:
        ld hl,(missed_units)
        add a,l
        rra
        add a,h                 ; `half_extra_units`
.lateness:
        jr c,too_much
        iflinked changed_cells
        ld hl,CHANGED_CELLS+BAND_NOTES
        rept BANDS
        add a,(hl)
        jr c,too_much
        inc l
        endr
        endif
        ld e,a
        ld a,c                  ; a pair is 11/7 of a unit, but `missed_units` has a little of that
        srl a
        add a,c
        rra
        add a,e
        jr c,too_much
        endm

        reserve wary_ticks,1
        reserve trusted_load,1
; At most how many pairs of lines the pass takes, but for its bands and its waits, or else 255.
        reserve pass_time,1
