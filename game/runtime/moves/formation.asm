; A member of a formation has a LEADER, and a post that is POST_X and POST_Y from it.

        order 170
        export post_finder,jump_if_at_post

        fields optional,170
LEADER          ds 2
POST_X          ds 1
POST_Y          ds 1
        endfields

; Where the post of a body of this size is, as near as the play area allows.
;   out:    D = y, E = x; Z if the actor is in no formation
;   uses:   A, HL
post_finder macro width,height
        ld a,(ix+LEADER+1)
        or a
        ret z
        ld h,a
        ld l,(ix+LEADER)
        spend 285               ; with the move that follows
        post_on POST_X,AREA_LEFT+width/2,AREA_RIGHT-(width-1)/2
        ld e,a
        inc hl
        post_on POST_Y,AREA_TOP+height/2,AREA_BOTTOM-(height-1)/2
        ld d,a
        or 1
        ret
        assert Y = X+1
        endm

; Most members are where they should be, and that is quicker to see than to work out.
;   uses:   A, HL
jump_if_at_post macro target
        ld l,(ix+LEADER)
        ld h,(ix+LEADER+1)
        ld a,(ix+POST_X)
        add a,(hl)
        cp (ix+X)
        jr nz,.away
        inc hl
        ld a,(ix+POST_Y)
        add a,(hl)
        cp (ix+Y)
        jp z,target
.away:
        endm

; LEADER is the address of the leader's X.
post_on macro offset,least,most
        ld a,(ix+offset)
        or a
        jp m,.before
        add a,(hl)
        jr c,.most
.check: cp least
        jr c,.least
        cp most
        jr c,.known
.most:  ld a,most
        jr .known
.before:
        add a,(hl)
        jr c,.check
.least: ld a,least
.known:
        endm
