; Where kinds that are drawn in cells share their pools, they share the stamps too. `stamped_pools`
; is a roster of them.

        order 205
        export deal_stamps

        on room_painted,7
        call deal_stamps
        endon

; Gives a stamp to each such record that this room has. Any left over belong to a record that is
; never shown.
;   uses:   everything but the alternate set
deal_stamps:
        ld ix,stamps
        ld hl,stamped_pools
.pool:  ld a,(hl)
        or a
        jr z,.rest
        take_from_roster STATE
.record:
        push de
        call .give
        pop de
        add hl,de
        djnz .record
        pop hl
        jr .pool
.rest:  ld hl,never_shown
.spare: ld a,(ix+STAMP_OWNER+1)
        or a
        ret z
        call .give
        jr .spare
.give:  ld (ix+STAMP_OWNER),l
        ld (ix+STAMP_OWNER+1),h
        jp next_stamp

        assert FLAGS = 1
        reserve never_shown,2
