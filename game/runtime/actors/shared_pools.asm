; Pools that are laid out for each room. Kinds that are only in some rooms share a plot of memory,
; and each room deals that out among those that it can have.
;
; `shared_plots` has each plot's address and its length, its kinds, and a 0 word. A further one ends
; it. A kind there is its table, the size of its pool, and its rooms. The last of a plot is no real
; kind: its table only says where the others end.

        order 42
        export find_shared_records,room_of_pools

        on room_painted,5
        call lay_out_pools
        endon

        on record_wanted,10
        ld a,(iy+KIND_POOL_SIZE)
        or a
        jp z,refuse_record
        endon

;   uses:   A, BC, DE, HL, IY
lay_out_pools:
        ld a,(present_room)
        ld (room_of_pools),a
        ld hl,shared_plots
.plot:  ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or a
        ret z
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        push hl
        hook plot_emptied       ; DE = the plot, BC = its length. It may use only A and HL
        push de
        ld h,d
        ld l,e
        inc de
        dec bc
        ld (hl),0
        ldir
        pop de
        pop hl
.kind:  call read_kind
        jr z,.plot
        ld (iy+KIND_POOL),e
        ld (iy+KIND_POOL+1),d
        ld (iy+KIND_RECORDS_BEFORE),c
        ld b,(hl)
        inc hl
        call is_in_rooms
        and b
        ld (iy+KIND_POOL_SIZE),a
        jr z,.kind
.record:
        inc c
        ld a,e
        add a,(iy+KIND_RECORD_BYTES)
        ld e,a
        jr nc,.next
        inc d
.next:  djnz .record
        jr .kind

; The records that this room gives to some neighbours in a plot, which are of one family.
;   in:     HL = the first kind, DE = the one after the last
;   out:    HL = their first record, B = how many they have, DE = their size. If they have none,
;           Z, and one record that is never alive, for the sake of loops
;   uses:   A, C
find_shared_records:
        ld bc,KIND_RECORDS_BEFORE
        ex de,hl
        add hl,bc
        ld a,(hl)
        ex de,hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        inc hl
        ld c,(hl)
        inc hl
        inc hl
        sub (hl)
        ex de,hl
        ld d,b
        ld e,c
        ld b,a
        ret nz
        ld hl,no_record
        ld b,1
        ret

        assert KIND_POOL = 0 && KIND_RECORD_BYTES = 3 && STATE = 0
        reserve no_record,1
        reserve room_of_pools,1
