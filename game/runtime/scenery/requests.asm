; Requests for a room that have a lower priority than `enter`. A request of a higher one wins.

        order 180
        export start_game,ask_unless_outranked

;   in:     A = the first room
;   uses:   A, BC
start_game:
        ld (new_game_is_due),a
        ld b,IN_NEW_GAME

;   in:     as `ask_for_room`
;   out:    carry if the request stands
;   uses:   A, C
ask_unless_outranked:
        ld c,a
        ld a,(next_room)
        or a
        jr z,.ask
        ld a,(arrival)
        cp b
        ret z
        ccf
        ret nc
.ask:   ld a,c
        scf
        jp ask_for_room
