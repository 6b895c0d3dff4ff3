; Which actor a kind's name means.

        order 70
        export nearest_actor

; The live actor of a pool that is nearest to IX, which does not count itself.
;   in:     HL = the pool, B = its size, DE = the size of a record
;   out:    HL = the actor, or 0; of two as near, the first
;   uses:   A, BC
nearest_actor:
        push hl
        ld hl,0
        ld (.best),hl
        pop hl
        ld a,2                  ; more than any square's top byte
        ld (.least+2),a
.actor: ld a,(hl)
        or a
        call nz,.consider
        add hl,de
        djnz .actor
        ld hl,(.best)
        ret
.consider:
        ld a,ixl
        xor l
        ld c,a
        ld a,ixh
        xor h
        or c
        ret z
        push bc
        push de
        push hl
        spend 400
        call place_of_actor
        ld c,(ix+X)
        ld b,(ix+Y)
        call distance_squared
        ld c,a
        ld de,(.least)
        or a
        sbc hl,de
        ld a,(.least+2)
        ld b,a
        ld a,c
        sbc a,b
        jr nc,.further
        add hl,de
        ld (.least),hl
        ld a,c
        ld (.least+2),a
        pop hl
        push hl
        ld (.best),hl
.further:
        pop hl
        pop de
        pop bc
        ret

.best:  dw 0
.least: ds 3

        assert STATE = 0
