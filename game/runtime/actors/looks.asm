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
        ld b,(hl)
        inc hl
        ld a,(ix+FRAME)
        cp b
        jr c,.onward
        bit PLAYS_ONCE,(hl)
        ret nz
        xor a
.onward:
        inc a
        ld (ix+FRAME),a

; Sets the actor's SPRITE.
;   in:     HL = the traits of its look, B = the frames each way, A = the frame, from 1 to that
;   uses:   A, BC, DE, HL
show_frame:
        ld e,a
        hook frame_chosen       ; it adds to E the frames of the ways before this one
        ld d,0
        add hl,de
        add hl,de
        ld a,(hl)
        ld (ix+SPRITE+1),a
        dec hl
        ld a,(hl)
        ld (ix+SPRITE),a
        ret

; Sets the actor's SPRITE by its look, its FRAME and the way that it faces.
;   uses:   A, BC, DE, HL
set_look:
        ld l,(ix+LOOK)
        ld h,(ix+LOOK+1)
        inc hl
        ld b,(hl)
        inc hl
        ld a,(ix+FRAME)
        cp b
        jr c,show_frame
        ld a,b
        jr show_frame

        assert LOOK_TICKS = 0 && LOOK_FRAMES = 1 && LOOK_TRAITS = 2 && LOOK_TABLE = 3
