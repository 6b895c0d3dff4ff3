        order 140
        export retirer

; `edges remove`, for an actor of this extent whose centre is outside the play area.
;   uses:   A, BC, DE, HL and the alternate set
retirer macro wide,tall
        jump_if_unseen BEYOND_X,wide,.gone
        jump_if_unseen BEYOND_Y,tall,.gone
        set SEEN,(ix+FLAGS)
        ret
.gone:  bit SEEN,(ix+FLAGS)
        ret z
        jp remove_actor
        endm

; Jumps if, on one axis, none of the actor is in the play area.
;   uses:   BC, DE, HL
jump_if_unseen macro beyond,extent,target
        ld l,(ix+beyond)
        ld h,(ix+beyond+1)
        ld de,(extent-1)/2
        ld bc,extent
        call is_within
        jr nc,target
        endm

;   out:    carry if HL plus DE is from 0 to one less than BC
is_within:
        add hl,de
        or a
        sbc hl,bc
        ret
