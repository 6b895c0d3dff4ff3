; Records that are used again in the tick in which their last actor was removed.
;
; The newcomer goes last in the turns, and has one in this tick as any other would. But actors
; that each make the next and go would then never let the tick end. So a gate goes before the
; newcomers, which lets the turns through four times a tick. Like the dead, it is pruned afterwards.

        order 180
        export reuse_record

        on turns_start
        xor a
        ld (times_through_gate),a
        endon

        on turns_forgotten
        ld (gate),hl
        endon

;   in:     IX = a record that is not alive
;   uses:   A, BC, DE, HL
reuse_record:
        bit IN_TURNS,(ix+FLAGS)
        ret z
        iflinked after_play
        push ix
        pop de
        ld hl,(last_to_play)
        or a
        sbc hl,de
        jr nz,.leave
        ld (last_to_play),hl
        endif
.leave: call leave_turns
        push ix
        ld ix,gate
        call join_turns
        pop ix
        ret

gate:   ds TURN
        dw .turn
.turn:  ld hl,times_through_gate
        ld a,(hl)
        inc (hl)
        cp 4
        jp c,leave_turns
        pop hl                  ; out of `run_actors`
        ret

        assert STATE < TURN && FLAGS < TURN && NEXT < TURN

        reserve times_through_gate,1
