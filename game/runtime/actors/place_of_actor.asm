; Actors that may be nobody, whose address is 0.

        order 50
        export place_of_actor,if_alive,record_to_read,record_to_write

;   in:     HL = an actor
;   out:    D = y, E = x; Z if it is not alive
;   uses:   A, HL
place_of_actor:
        ld a,h
        or a
        ret z
        ld a,(hl)
        ld de,X
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        or a
        ret

; Turns an actor in HL that is not alive into nobody.
;   out:    Z for nobody
;   uses:   A
if_alive:
        ld a,h
        or a
        ret z
        ld a,(hl)
        or a
        ret nz
        ld h,a
        ld l,a
        ret

; Turns nobody in HL into a record of zeros.
;   uses:   A
record_to_read:
        ld a,h
        or a
        ret nz
        ld hl,blank_record
        ret

; Turns nobody in HL into a record that may be written on.
;   uses:   A
record_to_write:
        ld a,h
        or a
        ret nz
        ld hl,unread_record
        ret

; Sets Z if two bytes of the actor in HL are both 0.
;   uses:   A, DE
test_word macro field
        ex de,hl
        ld hl,field
        add hl,de
        ld a,(hl)
        inc hl
        or (hl)
        ex de,hl
        endm

        assert STATE = 0 && Y = X+1
        reserve blank_record,LARGEST_RECORD
