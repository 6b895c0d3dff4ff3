; Finding a way with no map.
;
; An actor fans, and turns from what its probes meet. If that brings it no nearer than it has been,
; it presses straight on, and follows each wall that stops it until it is nearer than where it met
; that wall. That always gets somewhere, and once it is the nearest it has been it fans again.
; It thinks only every few pixels, and carries on in between.

        order 10
        export NOT_STEERING,PRESSING,FINISHED,steer

        fields optional,100
PROBE           ds 2
        endfields

        fields optional,110
STEER_PHASE     ds 1
STEER_PACE      ds 1
FAVOURED_SIDE   ds 1
PHASE_NOTES     ds 7
        endfields

        fields optional,120
LAST_PLACE      ds 2
LAST_TARGET     ds 2
NEAREST         ds 2
THINK_IN        ds 1
        endfields

        on tick,90
        ld a,PROBES_A_TICK
        ld (probes_left),a
        endon

; The values of STEER_PHASE.
NOT_STEERING equ 0
FANNING equ 1
PRESSING equ 2
FOLLOWING equ 3
FINISHED equ 4                  ; for one turn: it is there, or can get no nearer

; What is known of the actor's body.
STEER_MOVER equ 0
STEER_FEELER equ 2
STEER_REACH equ 4               ; half its width, half its height, and the less of those
STEER_LIMITS equ 7              ; the most x and y of its centre, and then the least

; The most pixels that it fans for with no gain. Gains earn them back, so a creep does not last.
PATIENCE equ 32
; An actor or a target that has moved this far on an axis between two thoughts is another matter.
LEAP    equ 32
; Any more wait their turn, for at most a hop. So a crowd soon falls out of step.
PROBES_A_TICK equ 3*FRAMES_A_TICK

;   in:     D = y and E = x of the target, BC = the speed in 256ths, IY = the body
;   out:    A = the bumps
;   uses:   everything but IX
steer:  res 2,(ix+STEER_PHASE)
        assert FINISHED = 1<<2
        ld a,(ix+STEER_PACE)
        add a,c
        ld (ix+STEER_PACE),a
        ld a,b
        adc a,0
        ret z
        ld (steer_pixels),a
        ld (steer_target),de
        ld b,a
        ld c,(ix+STEER_PHASE)
        ld a,(ix+THINK_IN)
        sub b
        ld (ix+THINK_IN),a
        dec c
        jr z,.fanning
        rla
        jr c,think
        ld a,c
        cp FOLLOWING-FANNING
        jp z,follow_on
        jr think
        assert FANNING = 1
.fanning:
        or a
        jp p,keep_course
        ld hl,probes_left
        dec (hl)
        jp p,think
        inc (hl)
        cp -HOP
        jp nc,keep_course

; Chooses the phase, by how the actor has got on since it last thought, and takes the turn's step.
;   in:     DE = the target
;   out:    A = the bumps
;   uses:   BC, DE, HL
think:  spend 1140
        ld (ix+THINK_IN),0
        ld c,(ix+LAST_TARGET)
        ld b,(ix+LAST_TARGET+1)
        ld (ix+LAST_TARGET),e
        ld (ix+LAST_TARGET+1),d
        call stop_after_leap
        ld e,(ix+X)
        ld d,(ix+Y)
        ld c,(ix+LAST_PLACE)
        ld b,(ix+LAST_PLACE+1)
        ld (ix+LAST_PLACE),e
        ld (ix+LAST_PLACE+1),d
        call stop_after_leap
        ld (ix+PROBE),e
        ld (ix+PROBE+1),d
        iflinked beyond
        bit OUTSIDE,(ix+FLAGS)
        jp nz,close_in
        endif
        ld bc,(steer_target)
        call sides
        ld a,(iy+STEER_REACH)
        cp c
        jr c,.far
        ld a,(iy+STEER_REACH+1)
        cp b
        jp nc,close_in
.far:   ld a,(ix+STEER_PHASE)
        cp FOLLOWING
        jp z,follow_wall
        call remoteness
        ld (longer_side),a
        ld a,(ix+STEER_PHASE)
        or a
        jr z,.patient
        push hl
        ld c,(ix+NEAREST)
        ld b,(ix+NEAREST+1)
        call remoteness_of
        pop de
        scf
        sbc hl,de
        jr nc,.gain
        ld a,(ix+STEER_PHASE)
        cp FANNING
        jr nz,press_on
        bit 7,(ix+PATIENCE_LEFT)
        jp z,fan
        jr press_on
.gain:  ld a,l
        and -PATIENCE
        or h
        jr nz,.patient
        ld a,l
        inc a
        add a,a
        add a,(ix+PATIENCE_LEFT)
        jp m,.note
        cp PATIENCE
        jr c,.note
.patient:
        ld a,PATIENCE
.note:  ld (ix+PATIENCE_LEFT),a
        ld a,(ix+X)
        ld (ix+NEAREST),a
        ld a,(ix+Y)
        ld (ix+NEAREST+1),a
        ld a,(ix+STEER_PHASE)
        cp FANNING
        jp z,fan
        jp start_fan

; Goes straight for the target, until a wall stops the actor.
press_on:
        ld (ix+STEER_PHASE),PRESSING
        ld (ix+PATIENCE_LEFT),0
        call step_to_target
        ret nz
        jp meet_wall

; The target is under the body, so there is nothing to go round.
close_in:
        ld (ix+STEER_PHASE),NOT_STEERING
        call step_to_target
        ret nz
        ld (ix+STEER_PHASE),FINISHED
        ret

;   in:     BC and DE = where something was, and is
;   uses:   A, BC
stop_after_leap:
        call sides
        ld a,b
        or c
        cp LEAP
        ret c
        ld (ix+STEER_PHASE),NOT_STEERING
        ret

; Steps straight at the target.
;   out:    A = the bumps, and Z if the actor has not moved
;   uses:   BC, DE, HL
step_to_target:
        ld de,(steer_target)
        call chase_wish
        iflinked head
        call head
        endif
        ld a,(steer_pixels)
        ld b,a
        call stride
        ld l,(ix+X)
        ld h,(ix+Y)
        push hl
        call take_step
        pop hl
        ld e,(ix+X)
        ld d,(ix+Y)
        or a
        sbc hl,de
        ret

;   in:     D = y, E = x
;   out:    A = the bumps
;   uses:   BC, DE, HL
take_step:
        ld l,(iy+STEER_MOVER)
        ld h,(iy+STEER_MOVER+1)
        iflinked roam
        push iy
        call call_hl
        pop iy
        ret
        else
        jp (hl)
        endif

        reserve steer_target,2
        reserve steer_pixels,1  ; how far it goes in this turn
        reserve longer_side,1   ; of the way to the target
        reserve probes_left,1
