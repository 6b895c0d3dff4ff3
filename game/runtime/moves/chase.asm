; Heading straight for a place.

        order 30
        export chase_wish

; The way from the actor to a place, as far as a byte can say.
;   in:     D = y, E = x
;   out:    D = y, E = x, each from -127 to 127
;   uses:   A
chase_wish:
        iflinked beyond
        bit OUTSIDE,(ix+FLAGS)
        jp nz,chase_wish_outside
        endif
        ld a,e
        sub (ix+X)
        call .limit
        ld e,a
        ld a,d
        sub (ix+Y)
        call .limit
        ld d,a
        ret
.limit: jr c,.negative
        ret p
        ld a,127
        ret
.negative:
        cp -127
        ret nc
        ld a,-127
        ret

        iflinked beyond
; The same for an actor that is outside the play area.
chase_wish_outside:
        push bc
        push hl
        push de
        push ix
        pop hl
        call true_place
        pop bc
        ld a,b
        call .from
        ex de,hl
        ld d,a
        ld a,c
        call .from
        ld e,a
        pop hl
        pop bc
        ret

; A minus HL, limited.
.from:  push bc
        ld b,h
        ld c,l
        ld h,0
        ld l,a
        or a
        sbc hl,bc
        ld bc,127
        add hl,bc
        ld c,254
        call clamp_to_byte
        sub 127
        pop bc
        ret
        endif
