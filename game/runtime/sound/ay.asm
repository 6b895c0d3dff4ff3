; The AY chip of a 128K, or of an interface on a 48K. Once it has been found only the interrupt
; speaks to it, and scripts just leave requests in memory.
;
; What a voice does is a word: its volume in the top four bits, and its period in the rest.

        order 10

        on interrupt,20
        push bc
        push de
        push hl
        call play_sound
        pop hl
        pop de
        pop bc
        endon

        on interrupts_on
        call find_ay
        endon

AY_SELECT equ $FFFD
AY_WRITE equ $BFFD
AY_NOISE_PERIOD equ 6
AY_MIXER equ 7
AY_VOLUMES equ 8
THREE_TONES equ %111000
TWO_TONES_AND_NOISE equ %011100

; Looks for an AY by reading a register back.
;   uses:   A, BC, DE, HL
find_ay:
        halt                    ; in the border, a port with nothing on it reads $FF
        ld h,0
        ld a,$5A
        call write_ay
        ld b,high AY_SELECT
        in h,(c)
        cp h
        ret nz
        call hush_ay
        ld hl,has_ay
        inc (hl)
        ret

; A frame of sound, for the interrupt.
;   uses:   A, BC, DE, HL
play_sound:
        ld a,(has_ay)
        or a
        hook ay_tested          ; Z if there is none
        ret z
        hook ay_frame
        ld hl,voices_are_stale
        srl (hl)
        call c,write_voices
        hook ay_frame_end
        ret

; Silences the voices until they are next written.
;   uses:   A, BC, DE, HL
hush_ay:
        ld de,0
        ld l,2
.voice: call write_voice
        dec l
        jp p,.voice

;   uses:   A
note_voices_changed:
        ld a,1
        ld (voices_are_stale),a
        ret

; Writes the voices, but for one that an effect has borrowed.
;   uses:   A, BC, DE, HL
write_voices:
        spend 600
        ld l,0
        ld de,(voices)
        call write_voice
        inc l
        ld de,(voices+2)
        call write_voice
        iflinked effects
        ld a,(next_moment+1)
        or a
        ret nz
        endif
        ld de,(voices+4)
        ld a,THREE_TONES

;   in:     DE = what it does, A = the mixer
;   uses:   A, BC, HL
write_third_voice:
        ld hl,AY_MIXER*256+2
        call write_ay

;   in:     L = the voice, from 0, DE = what it does
;   uses:   A, BC, H
write_voice:
        ld h,l
        sla h
        ld a,e
        call write_ay
        inc h
        ld a,d
        and 15
        call write_ay
        ld a,AY_VOLUMES
        add a,l
        ld h,a
        ld a,d
        rept 4
        rrca
        endr
        and 15

;   in:     H = the register, A = its value
;   uses:   BC
write_ay:
        ld bc,AY_SELECT
        out (c),h
        ld b,high AY_WRITE
        out (c),a
        ret

        reserve has_ay,1
        reserve voices,6
        reserve voices_are_stale,1
