; Tunes, which only an AY plays. A tune is its frames to a beat, its number of voices, and then for
; each beat a byte a voice: where in `notes` the word for that voice is, or one of these.

        order 40
        export HOLD_NOTE,TUNE_ENDS,TUNE_LOOPS,start_tune,stop_tune

        on ay_frame,20
        call advance_tune
        endon

HOLD_NOTE equ 255
TUNE_ENDS equ 254
TUNE_LOOPS equ 253

; A note fades to this, so that it is heard to start when it follows itself.
HELD_VOLUME equ 11

; A tune that is playing already goes on as it was.
;   in:     HL = the tune
;   uses:   A, DE, HL
start_tune:
        ld de,(present_tune)
        ex de,hl
        or a
        sbc hl,de
        ret z
        call stop_tune
        ld (frames_of_beat),a
        ld h,d
        ld l,e
        iflinked paging
        call locate_far
        endif
        inc hl
        inc hl
        ld (next_beat),hl
        ld (present_tune),de    ; last, as this sets the interrupt going
        ret

;   out:    A = 1
;   uses:   HL
stop_tune:
        ld hl,0
        ld (present_tune),hl
        ld (voices),hl
        ld (voices+2),hl
        ld (voices+4),hl
        jp note_voices_changed

; Moves `voices` on by a frame.
;   uses:   A, BC, DE, HL
advance_tune:
        ld de,(present_tune)
        ld a,d
        or a
        ret z
        ld hl,frames_of_beat
        dec (hl)
        jr nz,fade_voices
        ex de,hl
        iflinked paging
        call locate_far
        ld c,a
        endif
        read_tune
        ld (de),a
        inc hl
        read_tune
        ld b,a
        inc hl
        ex de,hl
        ld hl,(next_beat)
        read_tune
        cp TUNE_ENDS
        jr z,stop_tune
        cp TUNE_LOOPS
        jr nz,.beat
        ex de,hl
.beat:  ld de,voices
.voice: read_tune
        inc hl
        cp HOLD_NOTE
        call nz,.note
        inc de
        inc de
        djnz .voice
        ld (next_beat),hl
        ret
.note:  push hl
        add a,low notes
        ld l,a
        adc a,high notes
        sub l
        ld h,a
        ld a,(hl)
        ld (de),a
        inc hl
        inc de
        ld a,(hl)
        ld (de),a
        dec de
        pop hl
        jp note_voices_changed

;   in:     HL = a place in a tune, C = its bank if the game has banks
;   out:    A = the byte there
read_tune macro
        iflinked paging
        call peek_bank
        else
        ld a,(hl)
        endif
        endm

;   uses:   A, B, HL
fade_voices:
        ld hl,voices+1
        ld b,3
.voice: ld a,(hl)
        cp (HELD_VOLUME+1)*16
        jr c,.held
        sub 16
        ld (hl),a
        call note_voices_changed
.held:  inc hl
        inc hl
        djnz .voice
        ret

        reserve present_tune,2
        reserve next_beat,2
        reserve frames_of_beat,1
