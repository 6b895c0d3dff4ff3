; A traveller that can leave the play area meets the next room's wall as soon as it is over the edge.

; Its mover. It is kept from the walls on x before it moves on y, or it could get round its own room's.
edge_guard macro mover,wall_test,kind
        ld a,(doubtful_sides)
        or a
        jp z,mover
        push de
        xor a
        ld d,a
        cp e
        call nz,.step
        pop de
        inc d
        dec d
        ret z
        push af
        ld e,0
        call .step
        pop bc
        or b
        ret
.step:  call mover
        ld iy,kind
        ld hl,wall_test
        jp keep_from_edge_walls
        endm

; Puts the actor back at the edge on each side that is walled.
;   in:     A = its bumps, IY = its kind, HL = its `open_sides`
;   out:    A = the bumps, with those sides
;   uses:   BC, DE, HL
keep_from_edge_walls:
        ld (.open+1),hl
        push af
        push ix
        pop hl
        call true_place
        push hl
        push de
        call .way_out_on_y
        add a,a
        add a,a
        ld d,a
        pop hl
        push hl
        call .way_out_on_x
        or d
        ld b,a
.open:  call 0
        xor b
        pop hl
        push af
        and %0011
        call nz,.way_out_on_x
        ex de,hl
        pop af
        pop hl
        push af
        and %1100
        call nz,.way_out_on_y
        call set_true_place
        pop af
        pop bc
        or b
        ret
.way_out_on_x:
        ld b,(iy+KIND_LIMITS)
        ld c,(iy+KIND_LIMITS+1)
        jr .way_out
.way_out_on_y:
        ld b,(iy+KIND_LIMITS+2)
        ld c,(iy+KIND_LIMITS+3)
; Brings HL within the limits B and C. A is 1 if it was past them, 2 if it was before, and else 0.
.way_out:
        call clamp_to_byte
        ld c,a
        ld b,0
        or a
        sbc hl,bc
        ld a,b
        ld h,b
        ld l,c
        ret z
        ld a,1
        ret p
        inc a
        ret
