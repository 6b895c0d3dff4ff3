; Moving, as far as the screen's edge allows.

; Adds a step to one of the actor's coordinates, which stays from `least` to `most`.
;   in:     A = the step, with its sign in the flags
slide   macro axis,least,most
        jp m,.back
        add a,(ix+axis)
        jr c,.far_edge
        cp most
        jr c,.store
.far_edge:
        ld a,most
        jr .store
.back:  add a,(ix+axis)
        jr nc,.near_edge
        cp least
        jr nc,.store
.near_edge:
        ld a,least
.store: ld (ix+axis),a
        endm

; Moves an actor whose body is of this size.
;   in:     D = y, E = x
;   uses:   A
mover   macro width,height
        ld a,e
        or a
        slide X,width/2,256-width+width/2
        ld a,d
        or a
        slide Y,height/2,192-height+height/2
        ret
        endm
