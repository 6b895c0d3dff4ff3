; A spare record stands in for one that is vacant, so that a kind's actors are always numbered from
; 1 to its `at most`. The first spare that is alive stands for the first vacant record, and so on.

        order 200
        export stand_in

;   in:     HL = a record, IY = its kind
;   out:    HL = the same, unless it is vacant and has a stand-in
;   uses:   A, BC, DE
stand_in:
        ld a,(hl)
        or a
        ret nz
        push hl
        call first_record
        ld b,(iy-KIND_MOST_ALIVE)
        ld c,a
.record:
        ld a,(hl)
        or a
        jr nz,.next
        ex de,hl
        ex (sp),hl
        push hl
        sbc hl,de
        pop hl
        ex (sp),hl
        ex de,hl
        jr c,.next
        inc c                   ; it is this one, or one before it
.next:  add hl,de
        djnz .record
        ld a,(iy+KIND_POOL_SIZE)
        sub (iy-KIND_MOST_ALIVE)
        ld b,a
.spare: ld a,(hl)
        or a
        jr z,.other
        dec c
        jr z,.found
.other: add hl,de
        djnz .spare
        pop hl
        ret
.found: pop de
        ret

; The same for the traveller in IX, whose kind may have no spares.
;   out:    IX; Z if that is the same
;   uses:   A, BC, DE, HL
travellers_stand_in:
        bit HAS_SPARES,(iy+KIND_TRAITS)
        ret z
        push ix
        pop hl
        push hl
        call stand_in
        push hl
        pop ix
        pop de
        or a
        sbc hl,de
        ret

        assert STATE = 0
