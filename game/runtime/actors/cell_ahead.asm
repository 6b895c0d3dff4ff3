        order 160
        export cell_ahead

; As `place_ahead`, but a place that is off the screen is nobody's.
;   in:     HL = the actor, BC = the pixels
;   out:    as `place_on_screen`
;   uses:   BC, HL
cell_ahead:
        call if_alive
        ret z
        push bc
        push hl
        ld de,HEADING
        add hl,de
        ld a,(hl)
        pop hl
        push af
        iflinked beyond
        call true_place
        else
        call place_of_actor
        ld l,d
        ld h,0
        ld d,h
        endif
        pop af
        pop bc
        ex de,hl
        call .along
        ex de,hl
        call .along
        jp place_on_screen
.along: rrca
        jr nc,.not_forward
        add hl,bc
.not_forward:
        rrca
        ret nc
        or a
        sbc hl,bc
        ret
