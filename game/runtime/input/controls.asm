; The players' controls. Each is a bit: right, left, down, up and fire, from bit 0.

        order 10
        export controls_held_1

        on tick,20
        call read_controls
        endon

        on presses_forgotten,10
        call read_controls
        endon

; Sets `controls_held_1`, and `controls_held_2` if there is a second player.
;   uses:   A, BC, DE, HL
read_controls:
        ld hl,(keys_in_use)
        call read_five_keys
        ld a,(sinclair_keys)
        ld c,a
        if OWN_KEYS_IN_ROOMS || OWN_KEYS_ON_SCREENS
        call in_a_screen        ; a key that a script asks about is no part of the joystick
        ld a,255-OWN_KEYS_IN_ROOMS
        jr z,.free
        ld a,255-OWN_KEYS_ON_SCREENS
.free:  and c
        ld c,a
        endif
        ld a,$EF                ; from bit 0: fire, up, down, right, left
        in a,($FE)
        cpl
        and c
        jr z,.known
        ld d,0
        rept 3
        rrca
        rl d
        endr
        rlc d
        rlc d
        and 3
        or d
        or e
        ld e,a
.known: ld a,e
        ld (controls_held_1),a
        hook controls_read
        ret

; Reads one set of keys. Each is a port, the port's idle level and a bit.
;   in:     HL = five keys, for up, down, left, right and fire
;   out:    E = the controls that are held
;   uses:   A, BC, HL
read_five_keys:
        spend 300
        ld (.done+1),sp
        read_by_stack
        ld e,%1000              ; this bit falls out after the fifth
.key:   pop bc
        in a,(c)
        pop bc
        xor c
        and b
        add a,255
        rl e
        jr nc,.key
.done:  ld sp,0
        srl e
        ret nc
        set 4,e
        ret

KEY_BYTES equ 4

; The first player's keys, or the joystick that has been chosen.
keys_in_use:
        dw keys_of_player_1

; Which of the keys 6 to 0 also work as the first player's Sinclair joystick.
sinclair_keys:
        db SINCLAIR_KEYS

        assert KEY_BYTES = 4
        reserve controls_held_1,1
