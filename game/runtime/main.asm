; Start-up and the loop of ticks.

; The tape's loader comes here. Nothing is assumed of registers, or of memory that was not loaded.
start:  di
        ld sp,STACK_TOP
        call make_line_table
        call install_interrupt
        ld hl,first_room
        call enter_room
        halt
        xor a
        ld (frames_until_due),a

; Tests stop here, when the last tick has been drawn and the next has not read its keys.
between_ticks:
        call run_tick
        call draw_sprites
        jr between_ticks

; Calls the routine at HL.
call_hl:
        jp (hl)
