; Moving where only the edge of the play area blocks.
;
; A mover takes a step, on x and then on y, and goes as far as it can:
;   in:     D = y, E = x
;   out:    A = the sides that it bumped, as the bits of a heading
;   uses:   everything but IX

        order 100
        export slider

; Adds a step to one of the actor's coordinates, which stays from `least` to `most`.
;   in:     A = the step, with its sign in the flags
;   out:    a bump adds its bit to C
;   uses:   A
slide   macro axis,least,most,first_bit
        jp m,.back
        add a,(ix+axis)
        jr c,.far_edge
        if most < 255
        cp most+1
        jr c,.store
        else
        jr .store
        endif
.far_edge:
        set first_bit,c
        ld a,most
        jr .store
.near_edge:
        set first_bit+1,c
        ld a,least
        jr .store
.back:  add a,(ix+axis)
        jr nc,.near_edge
        cp least
        jr c,.near_edge
.store: ld (ix+axis),a
        endm

slide_across macro width
        slide X,AREA_LEFT+width/2,AREA_RIGHT-(width-1)/2,0
        endm

slide_down macro height
        slide Y,AREA_TOP+height/2,AREA_BOTTOM-(height-1)/2,2
        endm

; The mover of a body of this size.
slider  macro width,height
        ld c,0
        ld a,e
        or a
        slide_across width
        ld a,d
        or a
        slide_down height
        ld a,c
        ret
        endm
