; The second player's controls, which are read with `read_controls`.

        assert read_controls
        reserve controls_held_2,1
