; `on key any`. A key can go down while others are held, so each one's last state is kept.

        order 60
        export find_new_key

;   out:    NZ if a key, or the first player's fire, has gone down since the last call
;   uses:   A, BC, DE, HL
find_new_key:
        ld hl,keys_held
        ld bc,$FEFE
        ld e,0
.row:   in a,(c)
        cpl
        and 31
        call .note
        rlc b
        jr c,.row
        ld a,(controls_held_1)
        and %10000
.note:  ld d,a
        xor (hl)
        and d
        or e
        ld e,a
        ld (hl),d
        inc hl
        ret

        reserve keys_held,9
