; Actors that can leave the play area. X and Y always stay in it. While the actor's centre is
; outside, OUTSIDE is set, and BEYOND_X and BEYOND_Y say how much further it is.

        order 120
        export true_place,set_true_place

        fields optional,40
BEYOND_X        ds 2
BEYOND_Y        ds 2
        endfields

;   in:     HL = an actor
;   out:    DE = x, HL = y
;   uses:   A, BC
true_place:
        inc hl
        bit OUTSIDE,(hl)
        inc hl
        inc hl
        inc hl
        ld e,(hl)
        inc hl
        ld a,(hl)
        ld d,0
        jr nz,.outside
        ld l,a
        ld h,d
        ret
.outside:
        ld bc,BEYOND_X-Y
        add hl,bc
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ex de,hl
        add hl,bc
        ex de,hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        ld l,a
        ld h,0
        add hl,bc
        ret

; Puts the actor anywhere.
;   in:     DE = x, HL = y
;   uses:   A, BC, DE, HL
set_true_place:
        set_coordinate Y,BEYOND_Y,AREA_TOP,AREA_BOTTOM,.split
        ex de,hl
        set_coordinate X,BEYOND_X,AREA_LEFT,AREA_RIGHT,.split
        ld a,h
        or l
        or d
        or e
        res OUTSIDE,(ix+FLAGS)
        ret z
        set OUTSIDE,(ix+FLAGS)
        ret
.split: call clamp_to_byte
        ld c,a
        ld b,0
        or a
        sbc hl,bc
        ret

; Stores HL as what is from `first` to `last`, and how far beyond that it is.
;   out:    HL = how far
;   uses:   A, BC
set_coordinate macro inside,beyond,first,last,split
        ld bc,first*256+last
        call split
        ld (ix+inside),c
        ld (ix+beyond),l
        ld (ix+beyond+1),h
        endm

        assert FLAGS = 1 && X = 4 && Y = 5 && BEYOND_Y = BEYOND_X+2
