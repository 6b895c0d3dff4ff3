; A roster whose words are routines for its actors.

        order 132
        export for_each_on_roster
        stack 12

; Calls an entry's routine with each of its live actors in IX.
;   in:     HL = the roster
;   uses:   everything
for_each_on_roster:
        ld a,(hl)
        or a
        ret z
        take_from_roster STATE
        ld (.call+1),iy
.actor: ld a,(hl)
        or a
        jr z,.next
        push bc
        push de
        push hl
        push hl
        pop ix
.call:  call 0
        pop hl
        pop de
        pop bc
.next:  add hl,de
        djnz .actor
        pop hl
        jr for_each_on_roster

        assert STATE = 0
