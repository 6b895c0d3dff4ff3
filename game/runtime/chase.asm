; Heading straight for a place.

; The way from the actor to a place, as far as a byte can say.
;   in:     D = y, E = x
;   out:    D = y, E = x, each from -127 to 127
;   uses:   A
chase_wish:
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
