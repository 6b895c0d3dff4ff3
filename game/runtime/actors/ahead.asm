; `ahead of`.

        order 80
        export place_ahead

; The place that is some pixels along an actor's heading, on each axis that it has.
;   in:     HL = the actor, BC = the pixels
;   out:    D = y, E = x; Z if the actor is not alive
;   uses:   A, HL
place_ahead:
        push hl
        call place_of_actor
        pop hl
        ret z
        push de
        ld de,HEADING
        add hl,de
        ld a,(hl)
        pop de
        push af
        ld l,e
        ld e,255
        call .along
        ld e,a
        pop af
        rrca
        rrca
        push de
        ld l,d
        ld e,191
        call .along
        pop de
        ld d,a
        or 1
        ret
.along: ld h,0
        rrca
        jr nc,.not_forward
        add hl,bc
.not_forward:
        rrca
        jr nc,.not_back
        or a
        sbc hl,bc
.not_back:
        push bc
        ld b,0
        ld c,e
        call clamp_to_byte
        pop bc
        ret
