; Sound effects. An effect has a moment for each frame, and one starts when `next_moment` is set.
; A moment is two words: what the AY's voice does, and the beeper's step under these two bits.

        order 20
        export stop_effect,next_moment

        on before_room
        ld a,1
        ld (room_is_being_painted),a
        endon

        on first_frame,10
        ld (room_is_being_painted),a
        endon

        on ay_tested
        jp z,play_effect_on_beeper
        endon

        on ay_frame_end
        call play_effect_on_ay
        endon

LAST_MOMENT equ 7
NOISY   equ 6

;   uses:   A, HL
stop_effect:
        ld hl,0
        ld (next_moment),hl
        jp note_voices_changed

;   out:    Z if no effect is playing, or else DE and BC = the moment's words
;   uses:   A, HL
take_moment:
        ld hl,(next_moment)
        ld a,h
        or a
        ret z
        spend 300
        iflinked paging
        call fetch_far
        else
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        endif
        ld (next_moment),hl
        bit LAST_MOMENT,b
        call nz,stop_effect
        or 1
        ret

;   uses:   A, BC, DE, HL
play_effect_on_ay:
        call take_moment
        ret z
        bit NOISY,b
        ld a,THREE_TONES
        jp z,write_third_voice
        ld h,AY_NOISE_PERIOD
        ld a,e
        call write_ay
        ld a,TWO_TONES_AND_NOISE
        jp write_third_voice

; Sets up the frame for `beep`. Nothing idles while a room is painted, so an effect waits for that.
;   uses:   A, BC, DE, HL
play_effect_on_beeper:
        ld a,(border_colour)
        ld (border_shown),a
        xor a
        ld (pulse_width),a
        ld a,(room_is_being_painted)
        iflinked pause
        ld hl,paused
        or (hl)
        endif
        or a
        ret nz
        call take_moment
        ret z
        ld a,d
        and $F0
        rrca                    ; the loudest is all but a square wave
        ld e,0
        bit NOISY,b
        jr z,.known
        rrca                    ; more room for the gaps to differ
        dec e
.known: ld (pulse_width),a
        ld a,e
        ld (noise_mask),a
        res LAST_MOMENT,b
        res NOISY,b
        ld (beeper_step),bc
        ret

        reserve next_moment,2
        reserve room_is_being_painted,1
