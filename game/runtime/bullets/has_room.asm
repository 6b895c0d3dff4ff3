; Aiming is slow, so it is not done for a bullet that cannot be made.

        order 20
        export has_room

;   in:     IY = a kind
;   out:    Z if its pool has room
;   uses:   A, B, HL
has_room:
        push de
        push ix
        call find_free_record
        pop ix
        pop de
        ret
