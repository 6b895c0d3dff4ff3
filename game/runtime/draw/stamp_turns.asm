; Choosing which stamps to change. Only a few are in a tick, and the rest lag.

        order 190
        export refresh_stamps

; How many are compared with their actors in a tick.
STAMPS_TO_LOOK_AT equ 8

; Notes that an actor's stamp may have come or gone. Most often it is the only one in its tick.
;   in:     IX = the actor
;   uses:   A
note_stale_stamp:
        ld a,(stamps_are_stale)
        or a
        jr z,.first
        ld a,(stale_actor)
        cp ixl
        jr nz,.several
        ld a,(stale_actor+1)
        cp ixh
        ret z
.several:
        ld a,SEVERAL
        ld (stamps_are_stale),a
        ret
.first: inc a
        ld (stamps_are_stale),a
        ld (stale_actor),ix
        ret

SEVERAL equ 64

; Stamps come and go at once. In a tick in which none does, those that have moved are redrawn.
;   in:     A = how many may be changed
;   out:    carry if that was not enough
;   uses:   everything
refresh_stamps:
        ld (stamps_to_change),a
        ld a,(stamps_are_stale)
        or a
        jr z,.in_turn
        dec a
        jr z,.only_one
        ld ix,stamps
.each:  call .come_or_go
        ret c
        call next_stamp
        jr nz,.each
.fresh: xor a
        ld (stamps_are_stale),a
        ret
.come_or_go:
        call stamp_is_wanted
        sbc a,a
        ld b,a
        ld a,(ix+SPRITE+1)
        add a,255
        sbc a,a
        xor b
        ret z
        jp change_stamp
.only_one:
        ld hl,stamps+STAMP_OWNER-STAMP_BYTES
        ld de,STAMP_BYTES
        ld bc,(stale_actor)
        ld iyl,(STAMP_COUNT+1) & 255
.find:  ld a,c
.low:   dec iyl
        jr z,.fresh
        add hl,de
        cp (hl)
        jr nz,.low
        inc hl
        ld a,(hl)
        dec hl
        cp b
        jr nz,.find
        push hl
        pop ix
        ld de,-STAMP_OWNER
        add ix,de
        call .come_or_go
        jr .fresh
.in_turn:
        spend 1425
        ld b,STAMPS_TO_LOOK_AT
        ld ix,(stamp_in_turn)
.look:  call next_stamp
        jr nz,.chosen
        ld ix,stamps
.chosen:
        call stamp_is_behind
        jr z,.as_it_should_be
        push bc
        call change_stamp
        pop bc
        jr c,.stop
.as_it_should_be:
        djnz .look
        or a
.stop:  ld (stamp_in_turn),ix
        ret

; Stamps every actor on a room that has just been painted.
;   uses:   everything
stamp_room:
        ld ix,stamps
        ld (stamp_in_turn),ix
.forget:
        ld (ix+SPRITE+1),0
        call next_stamp
        jr nz,.forget
        ld a,255
        call note_spare_time
.batch: ld a,SEVERAL
        ld (stamps_are_stale),a
        call refresh_stamps
        jr c,.batch
        ret

        reserve stamps_are_stale,1
        reserve stale_actor,2
        reserve stamp_in_turn,2
