; The beeper. It sounds only in time that the game would have spent waiting.
;
; A phase goes round by a step for each sample, and the speaker is on for the end of each round.
; For noise, each round starts from a phase that is a byte of the ROM.

        order 30

        on frame_wait,20
        call beep_out_frame
        endon

        on beam_idle
        ld a,(pulse_width)
        or a
        jr nz,.sound
        ld b,IDLE_TURNS-1
        endon

        on beside_beam_wait
.sound: ld a,c
        sub b
        ld b,a
        srl b
        srl b
        sub b                   ; there are at least this many units to wait
        sub BEEP_OVERHEAD_UNITS+1
        ld b,IDLE_TURNS-5       ; less the time that these sums take
        jr c,.idle
        inc (hl)
        inc a
        ld b,a
        xor a
        call beep
        jr .look
        endon

SPEAKER equ 16
; What a call to `beep` takes besides its turns, with the look at the beam that leads to it.
BEEP_OVERHEAD_UNITS equ 2

; Sends a sample, in 90 T-states.
;   in:     IX = the phase, DE = the step, HL = in the ROM, C = the noise's mask,
;           IYH = the pulse's width, IYL = the border
;   out:    IX and HL for the next
;   uses:   A
speaker_sample macro
        add ix,de
        sbc a,a
        and (hl)
        inc hl
        and c
        add a,ixh
        ld ixh,a
        add a,iyh
        sbc a,a
        and SPEAKER
        or iyl
        out ($FE),a
        endm

; Sounds the effect, if there is one, until the interrupt.
;   in:     A = one less than `frames_until_due`
;   uses:   A, HL
beep_out_frame:
        ld hl,(pulse_width)
        inc l
        dec l
        ret z
        push bc
        inc a
        ld b,0
        call beep
        pop bc
        ret

; Sounds the effect for some turns, or until the interrupt. A turn is two samples and adds a unit
; to the clock. Samples are a multiple of 8 T-states apart, so contention hardly shifts the pitch.
;   in:     B = the turns, A = `frames_until_due` as the caller saw it
;   uses:   A, B, HL
beep:   ld (.frame+1),a
        push bc
        push de
        push ix
        push iy
        ld iy,(border_shown)
        ld ix,(beeper_phase)
        ld de,(beeper_step)
        rept 2*BEEP_OVERHEAD_UNITS
        add ix,de               ; the samples that were missed
        endr
        ld a,(noise_mask)
        ld c,a
        ld hl,(noise_source)
        ld a,h
        and $0F
        ld h,a
.turn:  speaker_sample
        ld a,(clock)
        inc a
        ld (clock),a
        ds 6                    ; 54 T-states between samples
        speaker_sample
        ld a,(hl)
        ld a,(hl)               ; and 54 again
        ld a,(frames_until_due)
.frame: cp 0
        jr nz,.new_frame
        djnz .turn
.stop:  ld (beeper_phase),ix
        ld (noise_source),hl
        pop iy
        pop ix
        pop de
        pop bc
        ret
.new_frame:
        ld a,(border_shown)     ; the last sample may have undone a change of colour
        out ($FE),a
        jr .stop

        assert 2*BEEPER_SAMPLE_T_STATES >= CLOCK_UNIT

; Of 256, and 0 for silence.
pulse_width equ border_shown+1

        reserve border_shown,2
        reserve beeper_step,2
        reserve beeper_phase,2
        reserve noise_mask,1
        reserve noise_source,2
