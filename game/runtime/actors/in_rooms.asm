; Sets of rooms. A set is the numbers of the rooms at which it starts and stops in turn, and a 0.

        order 44

;   in:     HL = a set
;   out:    A = 255 and NZ if it has the present room, and otherwise 0 and Z; HL = after it
is_in_rooms:
        push bc
        ld a,(present_room)
        ld c,a
        ld b,0
.edge:  ld a,(hl)
        inc hl
        sub 1
        jr c,.known
        cp c
        sbc a,a
        xor b
        ld b,a
        jr .edge
.known: ld a,b
        or a
        pop bc
        ret
