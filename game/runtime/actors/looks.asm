; Animation. A look is these bytes, and then the frames of each way that it faces.

        order 90
        export PLAYS_ONCE,ONLY_WHEN_MOVING,FACES_SIDEWAYS,FACES_UP_AND_DOWN,wear_look,start_look
        export animate_if_moving,next_frame,set_look

        fields optional,180
LOOK            ds 2
FRAME           ds 1
FRAME_CLOCK     ds 1
        endfields

LOOK_TICKS equ 0
LOOK_FRAMES equ 1
LOOK_TRAITS equ 2
LOOK_TABLE equ 3

PLAYS_ONCE equ 0
ONLY_WHEN_MOVING equ 1
FACES_SIDEWAYS equ 2
FACES_UP_AND_DOWN equ 3

; Puts a look on, unless the actor has it on.
;   in:     HL = the look
;   uses:   A, BC, DE, HL
wear_look:
        ld a,(ix+LOOK)
        cp l
        jr nz,start_look
        ld a,(ix+LOOK+1)
        cp h
        ret z

; Puts a look on, from its first frame.
;   in:     HL = the look
;   uses:   A, BC, DE, HL
start_look:
        ld (ix+LOOK),l
        ld (ix+LOOK+1),h
        ld a,(hl)
        inc a                   ; this turn's count is still to come
        ld (ix+FRAME_CLOCK),a
        ld (ix+FRAME),1
        jr set_look

; Counts a tick of the animation, if the look's frames change now.
;   uses:   A, BC, DE, HL
animate_if_moving:
        bit MOVED,(ix+FLAGS)
        res MOVED,(ix+FLAGS)
        jr nz,.count
        ld l,(ix+LOOK)
        ld h,(ix+LOOK+1)
        inc hl
        inc hl
        bit ONLY_WHEN_MOVING,(hl)
        ret nz
.count: dec (ix+FRAME_CLOCK)
        ret nz

; Moves the look on a frame, as its clock has run out.
;   uses:   A, BC, DE, HL
next_frame:
        ld l,(ix+LOOK)
        ld h,(ix+LOOK+1)
        ld a,(hl)
        ld (ix+FRAME_CLOCK),a
        inc hl
        ld a,(ix+FRAME)
        cp (hl)
        jr c,.onward
        inc hl
        bit PLAYS_ONCE,(hl)
        ret nz
        xor a
.onward:
        inc a
        ld (ix+FRAME),a
        spend 285

; Sets the actor's SPRITE by its look, its FRAME and the way that it faces.
;   uses:   A, BC, DE, HL
set_look:
        ld l,(ix+LOOK)
        ld h,(ix+LOOK+1)
        inc hl
        ld b,(hl)
        inc hl
        ld a,(hl)
        and 1<<FACES_SIDEWAYS|1<<FACES_UP_AND_DOWN
        hook look_chosen        ; NZ if it has more than one facing
        ld c,(ix+FRAME)
        inc b
        ld e,a
        ld a,c
        cp b
        jr c,.has_it
        ld a,b
        dec a
.has_it:
        add a,e
        ld e,a
        ld d,0
        add hl,de
        add hl,de
        ld a,(hl)
        ld (ix+SPRITE+1),a
        dec hl
        ld a,(hl)
        ld (ix+SPRITE),a
        ret

        assert LOOK_TICKS = 0 && LOOK_FRAMES = 1 && LOOK_TRAITS = 2 && LOOK_TABLE = 3
