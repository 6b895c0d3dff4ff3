; Following a wall a pixel at a time, as if with one hand on it.
;
; A way is 0 to 3, for right, down, left and up. The actor turns from the wall to its favoured side.

        order 60

WALL_WAY equ PHASE_NOTES        ; from MET_WALL into the wall
WAY     equ PHASE_NOTES+1       ; the way that it is going, and 4 more for each full turn
HAS_TURNED_BACK equ PHASE_NOTES+2
MET_WALL equ PHASE_NOTES+3
TO_BEAT equ PHASE_NOTES+5       ; the remoteness of MET_WALL

; After some three laps of a wall, there is no way past it.
MOST_TURNS equ 14

; Starts to follow what has stopped the actor.
;   uses:   BC, DE, HL
meet_wall:
        push af
        ld (ix+STEER_PHASE),FOLLOWING
        call bearing_of_target
        ld (ix+MET_WALL),e
        ld (ix+MET_WALL+1),d
        add a,BEARINGS/8
        call eighth
        and 3
        ld (ix+WALL_WAY),a
        ld (ix+WAY),a
        ld (ix+HAS_TURNED_BACK),0
        call turn_from_wall
        pop af
        ret

; A thought while following a wall, and the steps of that turn.
;   out:    A = 0, for no bumps
;   uses:   BC, DE, HL
follow_wall:
        call is_target_behind_wall
        ld a,NOT_STEERING
        jr nc,leave_wall
        ld c,(ix+MET_WALL)
        ld b,(ix+MET_WALL+1)
        call remoteness_of
        ld (ix+TO_BEAT),l
        ld (ix+TO_BEAT+1),h
        ld (ix+THINK_IN),2*HOP-1

; Takes the turn's steps along the wall, and leaves it once the actor is nearer than where it
; met it.
;   out:    A = 0
;   uses:   BC, DE, HL
follow_on:
        spend 855
        call step_along_wall
        jr c,.give_up
        ld c,(ix+X)
        ld b,(ix+Y)
        call remoteness_of
        ld e,(ix+TO_BEAT)
        ld d,(ix+TO_BEAT+1)
        sbc hl,de
        ld a,PRESSING
        jr c,leave_wall
        ld hl,steer_pixels
        dec (hl)
        jr nz,follow_on
        xor a
        ret
.give_up:
        call change_side
        ld a,FINISHED

;   in:     A = the next phase
;   out:    A = 0
leave_wall:
        ld (ix+STEER_PHASE),a
        xor a
        ret

; While it is, some of the wall is nearer to it than where the actor met that.
;   out:    carry if it is
;   uses:   A, C, HL
is_target_behind_wall:
        ld hl,(steer_target)
        ld a,(ix+MET_WALL)
        ld c,(ix+WALL_WAY)
        bit 0,c
        jr z,.on_axis
        ld l,h
        ld a,(ix+MET_WALL+1)
.on_axis:
        cp l
        bit 1,c
        ret z
        ld h,a
        ld a,l
        cp h
        ret

; Takes the first free way of: into the wall, on, away from it, and back. The first time that a
; wall leads to the edge of the play area, its other end is the better hope.
;   out:    carry if the actor has turned too often
;   uses:   A, BC, DE, HL
step_along_wall:
        ld a,(ix+FAVOURED_SIDE)
        cpl
        call turn_to_side
        ret c
        call try_way
        ret nz
        call turn_from_wall
        bit 0,(ix+HAS_TURNED_BACK)
        jr nz,.try
        call is_at_edge
        jr c,.try
        inc (ix+HAS_TURNED_BACK)
        call turn_from_wall
        call turn_from_wall
        call change_side
        jr step_along_wall
.try:   call try_way
        ret nz
        call turn_from_wall
        jr nc,.try
        ret

turn_from_wall:
        ld a,(ix+FAVOURED_SIDE)

;   in:     A = a side
;   out:    carry if the actor has turned too often
;   uses:   A
turn_to_side:
        or 1
        add a,(ix+WAY)
        ld (ix+WAY),a
        add a,MOST_TURNS
        cp 2*MOST_TURNS+4
        ccf
        ret

; Steps a pixel along WAY.
;   out:    Z if the way is blocked, and no carry
;   uses:   A, BC, DE, HL
try_way:
        iflinked beyond
        call is_at_edge
        sbc a,a
        ret z
        endif
        ld a,(ix+WAY)
        and 3
        add a,a
        ld e,a
        ld d,0
        ld hl,.steps
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        call take_step
        or a
        jr nz,.blocked
        iflinked head
        ld a,(ix+WAY)
        add a,a
        add a,a
        add a,a
        call head_along
        endif
        or 1
        ret
.blocked:
        xor a
        ret
.steps: db 1,0,0,1,-1,0,0,-1

;   out:    no carry if the way leads out of the play area
;   uses:   A, DE, HL
is_at_edge:
        ld a,(ix+WAY)
        and 3
        ld e,a
        ld d,0
        push iy
        pop hl
        add hl,de
        ld a,e
        ld e,STEER_LIMITS
        add hl,de
        ld e,(ix+X)
        rra
        jr nc,.on_axis
        ld e,(ix+Y)
.on_axis:
        rra
        ld a,e
        jr c,.back
        cp (hl)
        ret
.back:  ld a,(hl)
        cp e
        ret

        assert BEARINGS = 32 && TO_BEAT+2 <= LAST_PLACE
