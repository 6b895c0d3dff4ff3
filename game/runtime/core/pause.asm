; The pause key. Ticks go on while the game is paused, but nothing happens in them.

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
        ifdef LINKED_menu
        ld hl,menu_is_open      ; where it would seem to have hung
        srl (hl)
        ccf
        ret nc
        endif
        ifdef LINKED_presses
        push af
        ld hl,paused
        and (hl)
        call nz,forget_presses
        pop af
        endif
        ld hl,paused
        xor (hl)
        ld (hl),a
        ret z
        ifdef LINKED_mouse
        call forget_mouse
        endif
        scf
        ret

        reserve paused,1
        reserve pause_key_was_down,1
