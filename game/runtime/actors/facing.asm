; Which way a sprite faces. FACING is one bit of a heading, and stays while the heading has it.

        order 100
        export frames_before_facing

        fields optional,190
FACING          ds 1
        endfields

        on look_chosen
        call nz,frames_before_facing
        endon

;   in:     HL = the look's traits, B = its frames each way
;   out:    A = how many of its frames are for the ways before this one
;   uses:   C
frames_before_facing:
        ld a,(ix+HEADING)
        bit FACES_UP_AND_DOWN,(hl)
        jr nz,.heading_known
        and %0011
.heading_known:
        ld c,a
        and (ix+FACING)
        jr nz,.faces
        sub c
        and c                   ; its lowest bit
        jr z,.unturned
        ld (ix+FACING),a
.unturned:
        ld a,(ix+FACING)
        bit FACES_UP_AND_DOWN,(hl)
        jr nz,.faces
        and %0011
.faces: ld c,a
        xor a
.way:   srl c
        ret z
        add a,b
        jr .way
