; Which actor a kind's name means.

; The live actor of a pool that is nearest to IX, which does not count itself.
;   in:     HL = the pool, B = its size
;   out:    HL = the actor, or `nobody`; of two as near, the first
;   uses:   A, BC, DE
nearest_actor:
        ld de,nobody
        ld (.best),de
        ld a,2                  ; more than any square's top byte
        ld (.least+2),a
.actor: push bc
        push hl
        ld a,ixl
        xor l
        ld c,a
        ld a,ixh
        xor h
        or c
        call nz,.consider
        pop hl
        ld bc,RECORD_BYTES
        add hl,bc
        pop bc
        djnz .actor
        ld hl,(.best)
        ret
.consider:
        push hl
        call place_of_actor
        jr z,.further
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
        ld (.best),hl
        ret
.further:
        pop hl
        ret

.best:  dw 0
.least: ds 3

; A record that is never alive.
nobody: ds PLACED_BYTES
