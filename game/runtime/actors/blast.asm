; `blast`: a hit at a distance, for which only the victims' handlers run.

        order 150
        export start_blast,feel_blast

; Sets off the running actor's blast. Its place is kept, as a victim may move or remove it.
;   in:     A = the radius
;   uses:   DE
start_blast:
        ld (blast_radius),a
        ld (blaster),ix
        ld e,(ix+X)
        ld d,(ix+Y)
        ld (blast_centre),de
        ret

; Runs the handler that the actor in IX has for the blast, if that reaches it.
;   in:     HL = its reaction, as in a pair of kinds
;   uses:   everything but IX
feel_blast:
        bit OUTSIDE,(ix+FLAGS)
        ret nz
        ld a,(next_room)
        or a
        ret nz
        push hl
        ld de,(blast_centre)
        ld a,(blast_radius)
        call is_in_range
        pop hl
        ret nc
        ld a,(ix+STATE)
        call call_hl
        ret c
        ld a,h
        or a
        ret z
        ld de,(blaster)
        ld (other_actor),de
        ld a,ixl
        cp e
        jp nz,call_hl
        ld a,ixh
        cp d
        ret z
        jp (hl)

        reserve blaster,2
        reserve blast_centre,2
        reserve blast_radius,1
