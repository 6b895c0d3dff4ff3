; `edges remove`, for an actor of this extent whose centre is outside the play area.
;   uses:   A, BC, DE, HL and the alternate set
retirer macro wide,tall
        ld l,(ix+BEYOND_X)
        ld h,(ix+BEYOND_X+1)
        ld de,(wide-1)/2
        ld bc,wide
        call is_within
        jr nc,.gone
        ld l,(ix+BEYOND_Y)
        ld h,(ix+BEYOND_Y+1)
        ld de,(tall-1)/2
        ld bc,tall
        call is_within
        jr nc,.gone
        set SEEN,(ix+FLAGS)
        ret
.gone:  bit SEEN,(ix+FLAGS)
        ret z
        jp remove_actor
        endm

;   out:    carry if HL plus DE is from 0 to one less than BC
is_within:
        add hl,de
        or a
        sbc hl,bc
        ret
