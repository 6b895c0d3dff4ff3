; The fan: probes that spread out from the line to the target, until one is clear.

        order 40

PATIENCE_LEFT equ PHASE_NOTES
SPREAD  equ PHASE_NOTES+1       ; which of `spreads` is next
COURSE  equ PHASE_NOTES+2       ; a hop of the last clear probe, on x and y
QUARTERS equ PHASE_NOTES+4      ; of a pixel, gone along it on each

LONGEST_PROBE equ 5*HOP

; Odd entries are on the actor's favoured side.
spreads:
        db 0,1,-1,2,-2,4,-4,6,-6,8,-8
SPREADS equ $-spreads

; Sets off straight. The first probe is in the next turn.
;   out:    A = the bumps
;   uses:   BC, DE, HL
start_fan:
        ld (ix+STEER_PHASE),FANNING
        ld (ix+SPREAD),0
        call look_ahead
        call bearing_of_target
        call set_course
        jr step_on

; Casts a probe, and takes the turn's step.
;   out:    A = the bumps
;   uses:   BC, DE, HL
fan:    spend 1425
        call look_ahead
        push af
        call next_bearing
        pop bc
        push af
        call hop_along
        ld (probe_hop),de
        iflinked beyond
        call nearest_inside
        else
        ld e,(ix+X)
        ld d,(ix+Y)
        endif
        ld l,(iy+STEER_FEELER)
        ld h,(iy+STEER_FEELER+1)
        ld a,b
        rrca
        rrca
        and 7
        push af
        call nz,call_hl
        ld (ix+PROBE),e
        ld (ix+PROBE+1),d
        pop bc
        pop de
        jr c,.blocked
        call plan_next_probe
        ld a,d
        call set_course
        jr step_on
.blocked:
        inc (ix+SPREAD)
        ld a,(ix+SPREAD)
        cp SPREADS
        jr c,step_on
        ld (ix+STEER_PHASE),PRESSING

; Takes the turn's step along the course.
step_on:
        ld a,(steer_pixels)
        ld b,a

;   in:     B = the pixels to go
;   out:    A = the bumps
;   uses:   BC, DE, HL
keep_course:
        spend 570
        ld a,(ix+PATIENCE_LEFT)
        sub b
        ld (ix+PATIENCE_LEFT),a
        ld e,(ix+QUARTERS)
        ld d,(ix+QUARTERS+1)
.pixel: ld a,e
        add a,(ix+COURSE)
        ld e,a
        ld a,d
        add a,(ix+COURSE+1)
        ld d,a
        djnz .pixel
        and HOP-1
        ld (ix+QUARTERS+1),a
        ld a,e
        and HOP-1
        ld (ix+QUARTERS),a
        rept 2
        sra d
        sra e
        endr
        iflinked head
        set MOVED,(ix+FLAGS)
        endif
        jp take_step

        iflinked beyond

; A probe starts with all of the body in the play area, as there is nothing to read beyond it.
;   out:    D = y, E = x
;   uses:   A, HL
nearest_inside:
        push bc
        ld h,0
        ld l,(ix+X)
        ld b,(iy+STEER_LIMITS+2)
        ld c,(iy+STEER_LIMITS)
        call clamp_to_byte
        ld e,a
        ld l,(ix+Y)
        ld b,(iy+STEER_LIMITS+3)
        ld c,(iy+STEER_LIMITS+1)
        call clamp_to_byte
        ld d,a
        pop bc
        ret

        endif

; A probe stops where the body would be on the target, and a turn's step goes no further.
;   out:    A = its length
;   uses:   HL
look_ahead:
        ld a,(longer_side)
        sub (iy+STEER_REACH+2)
        cp LONGEST_PROBE
        jr c,.known
        ld a,LONGEST_PROBE
.known: ld hl,steer_pixels
        cp (hl)
        ret nc
        ld (hl),a
        ret

;   out:    A = the bearing of the next probe
;   uses:   BC, DE, HL
next_bearing:
        call bearing_of_target
        ld b,a
        ld hl,spreads
        ld e,(ix+SPREAD)
        ld d,0
        add hl,de
        ld a,(hl)
        xor (ix+FAVOURED_SIDE)
        sub (ix+FAVOURED_SIDE)
        add a,b
        and BEARINGS-1
        ret

; After a clear probe, its side is favoured, and the next is the one before it on that side.
;   in:     B = its hops
;   uses:   A, BC
plan_next_probe:
        ld c,-HOP               ; on top of it, the next turn's must not be kept waiting
        ld a,b
        or a
        jr z,.planned
        ld c,0
        cp 3
        jr c,.planned
        ld c,HOP-1
        cp LONGEST_PROBE/HOP
        jr c,.planned
        ld a,(ix+SPREAD)
        or a
        jr nz,.planned
        ld c,2*HOP-1
.planned:
        ld (ix+THINK_IN),c
        ld a,(ix+SPREAD)
        or a
        ret z
        bit 0,a
        call z,change_side
        ld (ix+SPREAD),0
        sub 3
        ret c
        or 1
        ld (ix+SPREAD),a
        ret

;   in:     A = a bearing
;   uses:   A, DE, HL
set_course:
        push af
        call hop_along
        ld (ix+COURSE),e
        ld (ix+COURSE+1),d
        ld (ix+QUARTERS),HOP/2
        ld (ix+QUARTERS+1),HOP/2
        pop af
        jp head_along

; FAVOURED_SIDE is 0 for clockwise, or else -1.
;   uses:   B
change_side:
        ld b,a
        ld a,(ix+FAVOURED_SIDE)
        cpl
        ld (ix+FAVOURED_SIDE),a
        ld a,b
        ret

        assert HOP = 4 && QUARTERS+2 <= LAST_PLACE
        reserve probe_hop,2
