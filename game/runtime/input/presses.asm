; Keys that go down. The compiler writes `note_presses`, which tells the actors of them.

        order 50
        export presses_are_ignored

        on first_frame,20
        call forget_presses
        endon

        on tick,40
        call note_presses
        endon

        on pause_key_read,20
        push af
        ld hl,paused
        and (hl)
        call nz,forget_presses
        pop af
        endon

; Takes the keys as they are now for old ones, as when a room begins or a pause ends.
;   uses:   everything
forget_presses:
        hook presses_forgotten
        ld a,1
        ld (presses_are_ignored),a
        call note_presses
        xor a
        ld (presses_are_ignored),a
        ret

        reserve presses_are_ignored,1
