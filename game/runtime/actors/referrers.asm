; A reference to an actor is the address of its record, so all are cleared before that is used
; again. Until then they still give the variables that a removed actor left.
;
; A kind's referrers are runs of words: a count, the bytes from one to the next, and the first. In
; the records of a shared pool a run is the offset of the field, a 0, and their kind.

        order 210
        export clear_referrers

        on record_taken
        call clear_referrers
        endon

        on bullet_record_found
        push af
        call z,clear_referrers
        pop af
        endon

;   in:     IX = a record, IY = its kind
;   uses:   A, B, DE, HL
clear_referrers:
        bit HAS_REFERRERS,(iy+KIND_TRAITS)
        ret z
        ld a,(ix+STATE)
        or a
        ret nz                  ; a leader that starts afresh is the same actor
        ld l,(iy-KIND_REFERRERS)
        ld h,(iy-KIND_REFERRERS+1)
.run:   ld a,(hl)
        or a
        ret z
        ld b,a
        inc hl
        ld e,(hl)
        inc hl
        ld a,(hl)
        inc hl
        push hl
        ld h,(hl)
        ld l,a
        ld d,0
        iflinked shared_pools
        ld a,e
        or a
        call z,.shared
        jr z,.done
        endif
        ld a,ixl
.word:  cp (hl)
        call z,.clear
        add hl,de
        djnz .word
.done:  pop hl
        inc hl
        jr .run
        iflinked shared_pools
; Finds such a run, and sets Z if this room has none of the kind.
.shared:
        ld a,(hl)
        inc hl
        add a,b
        ld e,a
        ld a,(hl)
        inc hl
        adc a,d
        ld b,(hl)
        inc hl
        ld l,(hl)
        ld h,a
        ld a,l
        ld l,e
        ld e,a
        ld a,b
        or a
        ret
        assert KIND_POOL = 0 && KIND_POOL_SIZE = 2 && KIND_RECORD_BYTES = 3
        endif
.clear: inc hl
        ld a,ixh
        cp (hl)
        ld a,ixl
        dec hl
        ret nz
        ld (hl),d
        inc hl
        ld (hl),d
        dec hl
        ret
