; Hits. Generated code finds the actors that are near on x, and this does the rest.
;
; Each party is a box with a radius round it: a circle has a box of one pixel, and a body has no
; radius. They hit if the gap between the boxes is no longer than the two radii.

        order 130
        export FIRST_IS_BULLET,SAME_KIND,BY_PIXELS,test_hit,no_reaction,other_actor

; A pair of kinds. First, how far the second's centre can be to the right of the first's, to the
; left, below and above with no gap between them.
PAIR_REACH equ 0
PAIR_RADII equ 4
PAIR_RADII_SQUARED equ 5
PAIR_TRAITS equ 7
; For each kind, a routine that turns its state in A into its handler in HL, which is 0 if it has
; none. The routine sets the carry if the state is harmless.
PAIR_REACTIONS equ 8
; How far the second can be above the first, radii and all. Adding the next byte to how far it is
; below that gives a carry if it is too low.
PAIR_ABOVE equ 12
PAIR_TOO_LOW equ 13
; The same from the right, for a roster.
PAIR_RIGHT equ 14
PAIR_TOO_WIDE equ 15

FIRST_IS_BULLET equ 0
SAME_KIND equ 1
BY_PIXELS equ 2

;   in:     IX = the first, HL = the address of the second's X, IY = the pair
;   uses:   A and the alternate set
test_hit:
        inc hl
        ld a,(hl)
        dec hl
        sub (ix+Y)
        add a,(iy+PAIR_ABOVE)
        add a,(iy+PAIR_TOO_LOW)
        ret c
        push bc
        push de
        push hl
        call .test
        pop hl
        pop de
        pop bc
        ret
.test:  ld e,(hl)
        inc hl
        ld a,(hl)
        gap_on Y,2
        ld b,a
        ld a,e
        gap_on X,0
        ld c,a
        ld de,FLAGS-Y
        add hl,de
        ld a,(hl)
        or (ix+FLAGS)
        and 1<<OUTSIDE
        ret nz
        dec hl
        ld a,(hl)
        or a
        ret z
        ld a,(ix+STATE)
        or a
        ret z
        ld a,(next_room)        ; two hits at once must not cost two lives
        or a
        ret nz
        ld (other_actor),hl
        ld a,(iy+PAIR_TRAITS)
        and ~(1<<BY_PIXELS) & 255
        call nz,is_spared
        ret c
        ld a,b
        or c
        jr z,.meet
        call sum_of_squares
        or a
        ld e,(iy+PAIR_RADII_SQUARED)
        ld d,(iy+PAIR_RADII_SQUARED+1)
        ex de,hl
        sbc hl,de
        ret c
.meet:  ld a,(ix+STATE)
        ld l,(iy+PAIR_REACTIONS)
        ld h,(iy+PAIR_REACTIONS+1)
        call call_hl
        ret c
        ex de,hl
        ld hl,(other_actor)
        ld a,(hl)
        ld l,(iy+PAIR_REACTIONS+2)
        ld h,(iy+PAIR_REACTIONS+3)
        call call_hl
        ret c
        ld a,d
        or h
        ret z
        hook bodies_meet        ; IY = the pair. It returns if that is no hit

; Both run, whatever the first does to the second.
;   in:     DE and HL = the handlers of the first and the second
;   uses:   everything but IX and IY
run_handlers:
        push iy
        push ix
        push hl
        ld hl,(other_actor)
        push hl
        ex de,hl
        call .run
        ld (other_actor),ix
        pop ix
        pop hl
        call .run
        pop ix
        pop iy
        bit FIRST_IS_BULLET,(iy+PAIR_TRAITS)
        ret z
        jp remove_bullet
.run:   ld a,h
        or a
        ret z
        jp (hl)

; The reaction of a kind that has no handler.
no_reaction:
        ld hl,0
        or a
        ret

; A bullet spares its firer, and two of a kind meet only once.
;   in:     HL = the second
;   out:    carry if they are not to hit
;   uses:   A, DE, HL
is_spared:
        hook hit_doubted        ; HL = the second, IY = the pair. It may return with the carry
        bit SAME_KIND,(iy+PAIR_TRAITS)
        jr z,.firer
        push ix
        pop de
        scf
        sbc hl,de
        ret
.firer: or a
        bit FIRST_IS_BULLET,(iy+PAIR_TRAITS)
        ret z
        ld a,(ix+FIRER)
        xor l
        ld l,a
        ld a,(ix+FIRER+1)
        xor h
        or l
        cp 1
        ret

        assert STATE = FLAGS-1 && Y = X+1
        reserve other_actor,2
