; Sines, of whole degrees.

        order 90
        export sine

;   in:     HL = degrees
;   out:    HL = the same angle, from 0 to 359
;   uses:   A, BC, DE
within_a_turn:
        ld de,360
        ld a,h
        add a,8
        cp 16
        jr c,.near
        call divide
        ex de,hl
        ld de,360
.near:  or a
        sbc hl,de
        bit 7,h
        jr z,.near
.raise: add hl,de
        jr nc,.raise
        ret

;   in:     HL = degrees
;   out:    HL = the sine, in 256ths
;   uses:   A, BC, DE
sine:   call within_a_turn
        ld de,-180
        add hl,de
        jr nc,.first_half
        call .half
        jp negate
.first_half:
        sbc hl,de
.half:  ld a,l
        cp 90
        jr c,.rising
        ld a,180
        sub l
.rising:
        ld hl,256
        cp .end-.table
        ret nc
        ld e,a
        ld d,l
        ld hl,.table
        add hl,de
        ld l,(hl)
        ld h,d
        ret

; From 87 degrees it is 256, to the nearest.
.table:
        db 0,4,9,13,18,22,27,31,36,40,44,49,53,58,62
        db 66,71,75,79,83,88,92,96,100,104,108,112,116,120,124
        db 128,132,136,139,143,147,150,154,158,161,165,168,171,175,178
        db 181,184,187,190,193,196,199,202,204,207,210,212,215,217,219
        db 222,224,226,228,230,232,234,236,237,239,241,242,243,245,246
        db 247,248,249,250,251,252,253,254,254,255,255,255
.end:
