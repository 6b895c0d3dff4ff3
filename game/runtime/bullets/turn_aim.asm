; Spreads and angles.

        order 40
        export keep_aim,turn_aim,turn_aim_by,opposite_turn

; Keeps a velocity to be turned.
;   in:     BC = x, DE = y
keep_aim:
        ld (aim_x),bc
        ld (aim_y),de
        ret

; That velocity, turned clockwise.
;   in:     HL = degrees
;   out:    BC = x, DE = y
;   uses:   A, HL
turn_aim:
        call within_a_turn
        push hl
        call sine
        ex (sp),hl
        ld de,90
        add hl,de
        call sine
        pop de

; The same by an angle whose cosine is HL and whose sine is DE, in 256ths.
;   out:    BC = x, DE = y
;   uses:   A, HL
turn_aim_by:
        ld (.cosine+1),hl
        ld (.sine+1),de
        ld hl,(aim_x)
        call .sine
        push hl
        ld hl,(aim_y)
        call .cosine
        pop de
        call .both_ways
        ld (opposite_y),de
        push hl
        ld hl,(aim_y)
        call .sine
        push hl
        ld hl,(aim_x)
        call .cosine
        pop de
        call .both_ways
        ld (opposite_x),hl
        ld b,d
        ld c,e
        pop de
        ret
; The sum in HL, and the difference in DE.
.both_ways:
        push hl
        or a
        sbc hl,de
        ex (sp),hl
        add hl,de
        pop de
        ret
.sine:  ld de,0
        jr .times
.cosine:
        ld de,0
.times: ld a,h
        xor d
        push af
        call absolute
        ex de,hl
        call absolute
        ex de,hl
        ld a,e
        dec d
        call nz,fraction_of     ; unless it is 256
        pop af
        ret p
        jp negate

; The velocity that the last turn would have given anticlockwise.
;   out:    BC = x, DE = y
opposite_turn:
        ld bc,(opposite_x)
        ld de,(opposite_y)
        ret

        reserve opposite_x,2
        reserve opposite_y,2
        reserve aim_x,2
        reserve aim_y,2
