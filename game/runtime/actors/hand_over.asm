; `goto now` among states that could hand over to each other for ever.

        order 250
        export count_hand_over

        on tick,60
        xor a
        ld (handing_actor+1),a
        endon

MOST_HAND_OVERS equ 64

; Counts one that leads back to an earlier state.
;   out:    Z if the actor has made too many in this turn
;   uses:   A, DE, HL
count_hand_over:
        ld hl,(handing_actor)
        ld (handing_actor),ix
        ld de,(handing_actor)
        or a
        sbc hl,de
        ld hl,hand_overs_left
        jr z,.count
        ld (hl),MOST_HAND_OVERS+1
.count: dec (hl)
        ret

        reserve handing_actor,2
        reserve hand_overs_left,1
