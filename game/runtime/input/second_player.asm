; The second player's controls, which are read with `read_controls`.

        order 20
        export controls_held_2

        on controls_read
        ld hl,keys_of_player_2
        call read_five_keys
        ld a,e
        ld (controls_held_2),a
        endon

        on key_offered,20
        ld hl,keys_of_player_2
        ld b,5
        call find_key
        ret z
        endon

        require read_controls
        reserve controls_held_2,1
