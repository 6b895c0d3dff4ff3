; Keys that go down. The compiler writes `note_presses`, which tells the actors of them.

; Takes the keys as they are now for old ones, as when a room begins or a pause ends.
;   uses:   everything
forget_presses:
        ifdef LINKED_controls
        call read_controls
        endif
        ifdef LINKED_mouse
        call forget_mouse
        endif
        ld a,1
        ld (presses_are_ignored),a
        call note_presses
        xor a
        ld (presses_are_ignored),a
        ret

        reserve presses_are_ignored,1
