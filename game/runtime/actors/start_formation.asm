; `formation` as a statement.

        order 240
        export start_formation

; Makes the members. There is only one of the leader, which starts afresh if it is alive. If it is
; running this itself, it is only moved.
;   in:     HL = the leader's placement, and then the members'
;   uses:   everything but IX
start_formation:
        push ix
        call read_kind
        push hl
        call first_record
        iflinked held
        bit HAS_SPARES,(iy+KIND_TRAITS)
        jr z,.found
        call stand_in
        ld a,(hl)
        or a
        jr nz,.found
        call spawn_kind
        jr .place
.found:
        endif
        push ix
        pop de
        push hl
        pop ix
        ld a,(hl)
        or a
        sbc hl,de
        jr nz,.afresh
        or a
        jr nz,.place
.afresh:
        call bring_to_life
.place: res OUTSIDE,(ix+FLAGS)
        pop hl
        call finish_placement
        pop ix
        jp spawn_placements

        assert STATE = 0
