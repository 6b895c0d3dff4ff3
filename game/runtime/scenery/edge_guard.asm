; A traveller that can leave the play area meets the next room's wall as soon as it is over the edge.

        order 240
        export edge_guard

; Its mover.
edge_guard macro mover,wall_test,kind
        ld a,(blockable_sides)
        or a
        jp z,mover
        ld hl,mover
        ld bc,wall_test
        ld iy,kind
        jp move_guarded
        endm

;   in:     D = y, E = x, HL = the actor's mover, BC = its `open_sides`, IY = its kind
;   out:    A = the bumps
;   uses:   everything but IX
move_guarded:
        ld (.move+1),hl
        ld (.open+1),bc
        ld (.kind+2),iy
        push de
        ld d,0
        call .along
        pop de
        push af
        ld e,0
        call .along
        pop bc
        or b
        ret

; A step on one axis that ends in such a wall is made again, a pixel at a time. One who has been put
; in a wall can still move along it, or out.
.along: ld a,d
        or e
        ret z
        ld b,255
        call .try
        ret nc
        push de
        push af
        call .walls_met
        cpl
        pop bc
        or b
        ld b,a
        pop de
        ld a,d
        or e
        jp p,.pixels
        neg
.pixels:
        ld c,a
        ld a,d
        call .sign
        ld d,a
        ld a,e
        call .sign
        ld e,a
.pixel: push bc
        call .try
        pop bc
        or a
        ret nz
        dec c
        jr nz,.pixel
        ret
.sign:  or a
        ret z
        rlca
        sbc a,a
        or 1
        ret

; Takes the step in DE, which is kept, unless it ends in a wall on one of the sides in B.
;   out:    A = the bumps; carry if it was not taken
.try:   push de
        push bc
        push de
        call .place
        ld (.x+1),de
        ld (.y+1),hl
        pop de
.move:  call 0
        push af
        call .walls_met
        pop de
        pop bc
        and b
        ld a,d
        pop de
        ret z
        push de
.x:     ld de,0
.y:     ld hl,0
        call set_true_place
        pop de
        call bits_of_wish
        scf
        ret

;   out:    A = the sides on which the body is over the edge, and in a wall
.walls_met:
        call .place
.kind:  ld iy,0
        ld b,(iy+KIND_LIMITS+2)
        ld c,(iy+KIND_LIMITS+3)
        call .way_out
        add a,a
        add a,a
        ex de,hl
        ld d,a
        ld b,(iy+KIND_LIMITS)
        ld c,(iy+KIND_LIMITS+1)
        call .way_out
        or d
        ld b,a
.open:  call 0
        xor b
        ret
.place: push ix
        pop hl
        jp true_place
; A is 1 if HL is past the limits B and C, 2 if it is before them, and else 0.
.way_out:
        call clamp_to_byte
        ld c,a
        xor a
        ld b,a
        sbc hl,bc
        ret z
        ld a,1
        ret p
        inc a
        ret
