; A roster of an actor's targets, whose words are pairs of kinds.

        order 134
        export test_hits_on_roster
        stack 4

;   in:     IX = the actor, HL = the roster
;   uses:   everything but IX
test_hits_on_roster:
        ld a,(hl)
        or a
        ret z
        take_from_roster X
        ld a,(iy+PAIR_TOO_WIDE)
        ld (.reach+1),a
        ld a,(ix+X)
        add a,(iy+PAIR_RIGHT)
        ld c,a
.target:
        ld a,c
        sub (hl)
.reach: add a,0
        call nc,test_hit
        add hl,de
        djnz .target
        pop hl
        jr test_hits_on_roster
