; The pause key. Ticks go on while the game is paused, but nothing happens in them.

        order 40
        export is_paused

        on before_tick
        call is_paused
        jr c,.hold
        endon

        on beside_ticks
.hold:  call take_next_frame
        call wait_for_frame
        jr between_ticks
        endon

        on ay_frame,10
        ld a,(paused)
        or a
        jr nz,hush_ay
        endon

        on key_offered,10
        ld hl,(PAUSE_PORT & $FF00)|PAUSE_BIT
        or a
        sbc hl,de
        ret z
        endon

;   out:    carry if the game is paused
;   uses:   everything
is_paused:
        ld bc,PAUSE_PORT
        in a,(c)
        xor PAUSE_IDLE_LEVEL
        and PAUSE_BIT
        ld hl,pause_key_was_down
        ld b,(hl)
        ld (hl),a
        xor b
        and (hl)                ; it has just gone down
        hook pause_key_read     ; A is not 0 if it has just gone down
        ld hl,paused
        xor (hl)
        ld (hl),a
        ret z
        hook while_paused
        scf
        ret

        reserve paused,1
        reserve pause_key_was_down,1
