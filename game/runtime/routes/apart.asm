; `keeping apart`. A step is taken back if it would bring an actor onto another that has the same
; goal and keeps apart too. No ring of actors can be left waiting for one another: an actor is not
; held up by one that is itself waiting for it, however many stand between. The one that
; it pushes into gives ground.

        order 110
        export before_step_apart,after_step_apart

        fields optional,160
APART_TICK      ds 2
APART_GOAL      ds 2
HELD_BY         ds 2
        endfields

        on tick_end,20
        call count_tick_apart
        endon

LONGEST_QUEUE equ 64

; Comes after the aim has been found, and before the step.
;   uses:   A and HL, but no flags
before_step_apart:
        ld hl,(ticks_apart)
        ld (ix+APART_TICK),l
        ld (ix+APART_TICK+1),h
        ld hl,(asked_goal)
        ld (ix+APART_GOAL),l
        ld (ix+APART_GOAL+1),h
        ld (ix+HELD_BY+1),0
        ld l,(ix+X)
        ld h,(ix+Y)
        ld (place_before_step),hl
        ld l,(ix+X_FRACTION)
        ld h,(ix+Y_FRACTION)
        ld (fractions_before_step),hl
        ld a,(ix+FLAGS)
        ld (flags_before_step),a
        ret

;   in:     B = the body's height, C = its width, HL = its mover
;   uses:   everything but IX
after_step_apart:
        ld (take_step_back.mover+1),hl
        ld a,(flags_before_step)
        or (ix+FLAGS)
        and 1<<OUTSIDE
        ret nz
        spend 285
        ld (body_apart),bc
        too_near Y,b
        ld (.ys+1),de
        too_near X,c
        ld bc,X
        ld hl,(first_actor)
        jr .first
.near_on_x:
        push de
.ys:    ld de,0
        inc hl
        ld a,(hl)
        dec hl
        sub e
        cp d
        call c,is_in_the_way
        pop de
        jr c,take_step_back
        jr .next
.actor: add hl,bc
        ld a,(hl)
        sub e
        cp d
        jr c,.near_on_x
.next:  inc hl
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
.first: ld a,h
        or a
        jp nz,.actor
        ret

; The fractions go back too, or a slow actor would not be seen to wait on every tick.
;   in:     IY = the actor that is in the way
;   uses:   everything but IX
take_step_back:
        push iy
        pop hl
        ld (ix+HELD_BY),l
        ld (ix+HELD_BY+1),h
        ld hl,(fractions_before_step)
        ld (ix+X_FRACTION),l
        ld (ix+Y_FRACTION),h
        ld a,(flags_before_step)
        ld (ix+FLAGS),a
        ld hl,(place_before_step)
        ld a,l
        sub (ix+X)
        ld e,a
        ld a,h
        sub (ix+Y)
        ld d,a
        ld (ix+X),l
        ld (ix+Y),h
        call overlaps
        ret nc
.mover: jp 0

;   in:     IY = another actor
;   out:    carry if the two overlap, and then C and B = how far apart they are on x and y
;   uses:   A
overlaps:
        ld bc,(body_apart)
        ld a,(ix+Y)
        call gap_on_y
        cp b
        ret nc
        ld b,a
        ld a,(ix+X)
        call gap_on_x
        cp c
        ld c,a
        ret

; How far the coordinate in A is from that of the actor in IY.
;   out:    A
gap_on_x:
        sub (iy+X)
        jr gap_on_y.size
gap_on_y:
        sub (iy+Y)
.size:  ret nc
        neg
        ret

;   out:    E = the least coordinate at which another body would overlap, D = how many there are
;   uses:   A
too_near macro axis,size
        ld a,(ix+axis)
        sub size
        inc a
        ld e,a
        ld a,size
        add a,a
        dec a
        ld d,a
        endm

;   in:     HL = the address of an actor's X, BC = X
;   out:    carry if the step is to be taken back, and then IY = that actor
;   uses:   A, DE
is_in_the_way:
        push hl
        or a
        sbc hl,bc
        ld a,l
        xor ixl
        ld e,a
        ld a,h
        xor ixh
        or e
        push bc
        call nz,.holds_up
        pop bc
        pop hl
        ret
.holds_up:
        push hl
        pop iy
        call overlaps           ; the quick test wraps round at the screen's edges
        ret nc
        ld de,(place_before_step)
        ld a,e
        call gap_on_x
        ld e,a
        ld a,c
        cp e
        jr c,.has_come_nearer
        ld a,d
        call gap_on_y
        ld d,a
        ld a,b
        cp d
        ret nc
.has_come_nearer:
        call is_fellow
        ret nc
        push iy
        call waits_for_me
        pop iy
        ccf
        ret

;   in:     IY = an actor
;   out:    carry if it is alive, and has kept apart on the way to this goal in this tick or the last
;   uses:   A, DE, HL
is_fellow:
        ld a,(iy+STATE)
        or a
        ret z
        ld hl,(ticks_apart)
        ld e,(iy+APART_TICK)
        ld d,(iy+APART_TICK+1)
        sbc hl,de
        ld de,-2
        add hl,de
        ccf
        ret nc
        ld l,(iy+APART_GOAL)
        ld h,(iy+APART_GOAL+1)
        call is_next_to_goal
        ret nz
        scf
        ret

;   in:     IY = an actor
;   out:    carry if it is held up by IX, or by one that is, and so on
;   uses:   A, B, E, IY
waits_for_me:
        ld b,LONGEST_QUEUE
.link:  ld a,(iy+HELD_BY+1)
        or a
        ret z
        ld e,(iy+HELD_BY)
        ld iyh,a
        ld iyl,e
        xor ixh
        jr nz,.another
        ld a,e
        xor ixl
        scf
        ret z
.another:
        djnz .link
        or a
        ret

;   uses:   HL
count_tick_apart:
        ld hl,(ticks_apart)
        inc hl
        ld (ticks_apart),hl
        ret

        assert Y = X+1 && NEXT = X+2
; It starts well after the 0 of a record that has never kept apart.
ticks_apart:
        dw 2
        reserve place_before_step,2
        reserve fractions_before_step,2
        reserve body_apart,2
        reserve flags_before_step,1
