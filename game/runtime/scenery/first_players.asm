; A room that is entered from the title, or as a game starts, may place no player. The first
; room's travellers are then made in it.

        order 200
        export bring_first_players

        on new_game,30
        call await_players
        endon

        on travellers_come
        call bring_first_players
        endon

;   uses:   A
await_players:
        ld a,1
        ld (players_are_awaited),a
        ret

; The compiler writes `find_first_player`, which clears Z if one of the player's kind is alive.
;   uses:   everything
bring_first_players:
        ld a,(present_room)
        cp TITLE_SCREEN
        jr z,await_players
        call in_a_screen
        ret nz
        ld hl,players_are_awaited
        ld a,(hl)
        ld (hl),0
        or a
        ret z
        ld a,(arrival)
        cp IN_NEW_GAME
        ret nc
        call find_first_player
        ret nz
        ld hl,rooms_without_player
        ld bc,first_players-rooms_without_player
        ld a,(present_room)
        cpir
        ret nz
        ld hl,first_players
        jp place_actors

        assert AS_PLACED < IN_NEW_GAME && AT_ARRIVAL_PLACE < IN_NEW_GAME

        reserve players_are_awaited,1
