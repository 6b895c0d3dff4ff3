; How far the beam's clock may be behind the beam. An interrupt shows exactly how much of a frame the
; clock has missed, and the next frame is likely to be much the same.

        order 40
        export note_long_loop

; Only a frame in which a pass was due is like the one that the next starts in. In a wary game, so is
; one that was waited out.
        on interrupt,90
        push hl
        ld a,(frames_until_due)
        inc a
.frames:
        cp 1
        ld a,(clock_at_interrupt)
        ld hl,clock_a_frame_ago
        jr nc,.noted
        sub (hl)
        cpl
        sub 255-FRAME_UNITS
        jr c,.counted
        inc hl
        cp (hl)
        jr nc,.worse
        add a,(hl)              ; a heavy frame is slowly forgotten
        rra
        add a,(hl)
        rra
        add a,(hl)
        rra
.worse: ld (hl),a
        dec hl
.counted:
        ld a,(clock_at_interrupt)
.noted: ld (hl),a
        spend_unit              ; the interrupt has taken that long
        pop hl
        endon

; Time that is idled away is counted, so that it is not taken for missed work.
        on frame_wait,30
        spend_unit
        dec hl
        dec hl
        push bc
        iflinked beeper
        ld b,6
        else
        ld b,7
        endif
        ld a,(hl)               ; `frames_until_due`
.idle:  cp (hl)
        jp nz,.idled
        djnz .idle
.idled: pop bc
        endon

        on plan_start,10
        if FRAMES_A_TICK > 1
        ld a,(frames_until_due)
        ld (find_lag.due+1),a
        endif
        endon

        on first_frame,20
        ld (missed_units),a
        endon

        on tick,5
        ld a,(clock)
        ld (clock_before_turns),a
        endon

        on tick_end,90
        ld hl,clock_before_turns
        ld a,(clock)
        sub (hl)
        inc hl
        ld b,(hl)
        ld (hl),a
        sub b
        jr nc,.extra
        xor a
.extra: rra
        ld (half_extra_units),a
        endon

        on frame_gone
        call lose_track_of_beam
        endon

FRAME_UNITS equ 245

; Follows a script's loop that may have taken this long, none of which is on the clock.
;   uses:   A
note_long_loop macro t_states
        iflinked lag
        ld a,(clock_before_turns)
        sub (t_states)/CLOCK_UNIT
        ld (clock_before_turns),a
        endif
        endm

; For when the beam may be anywhere.
;   uses:   A
lose_track_of_beam:
        ld a,255
        ld (missed_units),a
        jp be_wary

;   out:    C = how far the clock may now be behind, in pairs of lines, up to NEXT_INTERRUPT
;   uses:   A, B, HL
find_lag:
        ld a,(frames_until_due)
        if FRAMES_A_TICK > 1
.due:   cp 0
        else
        or a
        endif
        jr nz,find_lag_of_planning
        ld c,NEXT_INTERRUPT
        ld hl,(missed_units)
        ld a,h                  ; the clock counts about half of a sudden load
        add a,h
        add a,l
        ret c
        units_to_pairs
        ld hl,(pass_time)       ; of what it missed, a sixteenth of a pass comes after this one starts
        rept 4
        srl l
        endr
        sub l
        jr nc,.known
        xor a
.known: cp c
        ret nc
        ld c,a
        ret

; The same, if the frame began after the tick's turns.
find_lag_of_planning:
        ld hl,(clock)
        ld a,l
        sub h
        srl a
        if !COUNTS_PLAN_AT_ONCE
        srl a
        srl a
        endif
        ld c,a
        cp NEXT_INTERRUPT
        ret c
        ld c,NEXT_INTERRUPT
        ret

        reserve clock_a_frame_ago,3
; The most of a frame that the clock has lately missed.
missed_units equ clock_a_frame_ago+1
; Half of how much longer this tick's turns took than the last's, by the clock.
half_extra_units equ missed_units+1
; Then what the last tick's turns took.
        reserve clock_before_turns,2
