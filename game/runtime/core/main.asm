; Start-up and the loop of ticks.

; The tape's loader comes here. Nothing is assumed of registers, or of memory that was not loaded.
start:  di
        ld hl,WORK_AREA
        ld de,WORK_AREA+1
        ld bc,SCENERY-WORK_AREA-1
        ld (hl),0
        ldir
        ld sp,stack+STACK_BYTES
        call make_line_table
        ifdef LINKED_shifts
        call make_shift_tables
        endif
        ifdef LINKED_dots
        call make_dot_tables
        endif
        ifdef LINKED_distance
        call make_squares
        endif
        ifdef LINKED_random
.seed:  ld hl,SEED              ; tests change it
        ld (random_state),hl
        endif
        call install_interrupt
        ifdef LINKED_ay
        call find_ay
        endif
.room:  ld a,OPENING_ROOM
        ld (new_game_is_due),a
        ld b,IN_NEW_GAME
        call ask_for_room

; Painting a room takes several frames, so the beat of ticks starts again after it.
scene_changes:
        ifdef LINKED_effects
        ld a,1
        ld (room_is_being_painted),a
        endif
        call enter_next_room
        ifdef LINKED_mouse
        call forget_mouse
        endif
        halt
        xor a
        ld (frames_until_due),a
        ifdef LINKED_effects
        ld (room_is_being_painted),a
        endif
        ifdef LINKED_presses
        call forget_presses
        endif

; Tests stop here, when the last tick has been drawn and the next has not read its keys.
between_ticks:
        ld a,(next_room)        ; a test may have asked for one
        or a
        jr nz,scene_changes
        ifdef LINKED_pause
        call is_paused
        jr c,.hold
        endif
        call run_tick
        ld a,(next_room)
        or a
        jr nz,scene_changes
        call tidy_up
        call draw_sprites
        jr between_ticks
        ifdef LINKED_pause
.hold:  call take_next_frame
        call wait_for_frame
        jr between_ticks
        endif

; One tick of the game's own logic.
;   uses:   everything
run_tick:
        ifdef LINKED_stamps
        call start_timing_tick
        endif
        ifdef LINKED_controls
        call read_controls
        endif
        ifdef LINKED_mouse
        call read_mouse
        endif
        ifdef LINKED_presses
        call note_presses
        endif
        ifdef LINKED_stir
        call stir_on_title
        endif
        ifdef LINKED_hand_over
        xor a
        ld (handing_actor+1),a
        endif
        ifdef LINKED_after_play
        ld hl,0
        ld (last_to_play),hl
        endif
        ifdef LINKED_dots
        call turn_dot_pages
        endif
        ifdef LINKED_steer
        ld a,PROBES_A_TICK
        ld (probes_left),a
        endif
        call run_actors
        call run_bullets_and_hits
        ifdef LINKED_fields
        call build_fields
        endif
        ifdef LINKED_apart
        call count_tick_apart
        endif
        ret

; Brings the lists of actors, the stamps and the panel into line with what the tick did.
;   uses:   everything
tidy_up:
        ld hl,actors_have_changed
        ld a,(hl)
        ld (hl),0
        or a
        call nz,prune_lists
        ifdef LINKED_stamps
        call refresh_stamps_in_time
        endif
        ifdef LINKED_network
        call run_networks
        endif
        ifdef LINKED_veil
        call refresh_veil
        endif
        ifdef LINKED_thinking
        call age_thought
        endif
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

        reserve stack,STACK_BYTES
