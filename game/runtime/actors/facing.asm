; Which way a sprite faces. FACING is one bit of a heading, and stays while the heading has it.

        order 100
        export frames_before_facing

        fields optional,190
FACING          ds 1
        endfields

        on frame_chosen
        ld a,(hl)
        and 1<<FACES_SIDEWAYS|1<<FACES_UP_AND_DOWN
        call nz,frames_before_facing
        add a,e
        ld e,a
        endon

;   in:     HL = the look's traits, B = its frames each way
;   out:    A = how many of its frames are for the ways before this one
;   uses:   C
frames_before_facing:
        ld a,(ix+HEADING)
        bit FACES_UP_AND_DOWN,(hl)
        jr nz,.four_ways
        and %0011
        call .turn
        and %0010
        ret z
        ld a,b
        ret
.four_ways:
        call .turn
        ld c,a
        xor a
.way:   srl c
        ret z
        add a,b
        jr .way

; Gives the FACING that goes with the heading in A.
.turn:  ld c,a
        and (ix+FACING)
        ret nz
        sub c
        and c                   ; its lowest bit
        jr z,.unturned
        ld (ix+FACING),a
.unturned:
        ld a,(ix+FACING)
        ret
