; Start-up and the loop of ticks.

        order 40
        export scene_changes,between_ticks,run_tick,tidy_up,prune_lists,opening_room,stack
        export call_hl

; The tape's loader comes here. Nothing is assumed of registers, or of memory that was not loaded.
start:  di
        ld hl,WORK_AREA
        ld de,WORK_AREA+1
        ld bc,SCENERY-WORK_AREA-1
        ld (hl),0
        ldir
        ld sp,stack+STACK_BYTES
        call make_line_table
        hook start              ; interrupts are off
        call install_interrupt
        hook interrupts_on
.room:  ld a,OPENING_ROOM
        ld (new_game_is_due),a
        ld b,IN_NEW_GAME
        call ask_for_room

; Painting a room takes several frames, so the beat of ticks starts again after it.
scene_changes:
        hook before_room
        call enter_next_room
        hook after_room
        halt
        xor a
        ld (frames_until_due),a
        hook first_frame        ; A = 0

; Tests stop here, when the last tick has been drawn and the next has not read its keys.
between_ticks:
        ld a,(next_room)        ; a test may have asked for one
        or a
        jr nz,scene_changes
        hook before_tick
        call run_tick
        ld a,(next_room)
        or a
        jr nz,scene_changes
        call tidy_up
        call draw_sprites
        jr between_ticks
        hook beside_ticks       ; only a hook of `before_tick` jumps here

; One tick of the game's own logic.
;   uses:   everything
run_tick:
        hook tick
        call run_actors
        call run_bullets_and_hits
        hook tick_end
        ret

; Brings the lists of actors and the panel into line with what the tick did.
;   uses:   everything
tidy_up:
        ld hl,actors_have_changed
        ld a,(hl)
        ld (hl),0
        or a
        call nz,prune_lists
        hook tidy
        jp refresh_panel

; Takes the dead out of the turns, and the hidden out of the order.
;   uses:   everything
prune_lists:
        call prune_turns
        jp prune_order

; Calls the routine at HL.
call_hl:
        jp (hl)

; The title screen if there is one. Tests change it to the first room.
opening_room equ start.room+1

        if STACK_IS_LOW         ; below $C000, where a game that pages must have it
stack:  ds STACK_BYTES
        else
        reserve stack,STACK_BYTES
        endif
