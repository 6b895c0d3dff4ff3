; Where an actor is.

;   in:     HL = the actor
;   out:    D = y, E = x; Z if it is not alive
;   uses:   A, HL
place_of_actor:
        ld a,(hl)
        ld de,X
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        or a
        ret

        assert STATE = 0 && Y = X+1
