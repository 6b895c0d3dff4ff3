; A bearing is one of 32 directions, clockwise from the right. They are the points on the edge of a
; square, so that a hop along any of them is a whole number of pixels on each axis.

        order 20

BEARINGS equ 32
HOP     equ 4

; The bearing of the target, which is not where the actor is.
;   out:    A, and DE = the actor's place
;   uses:   BC, HL
bearing_of_target:
        ld e,(ix+X)
        ld d,(ix+Y)
        ld hl,(steer_target)
        ld b,h
        ld c,l
        call sides
        ld a,c
        cp b
        push af
        ld a,b
        jr nc,.divide
        ld a,c
        ld c,b
.divide:
        ld b,%00100000          ; three bits of the shorter side over the longer
.bit:   divide_step
        rl b
        jr nc,.bit
        inc b
        srl b
        pop af
        ld a,BEARINGS/4
        call c,.reflect
        ld a,l
        cp e
        ld a,BEARINGS/2
        call c,.reflect
        ld a,h
        cp d
        ld a,BEARINGS
        call c,.reflect
        ld a,b
        and BEARINGS-1
        ret
.reflect:
        sub b
        ld b,a
        ret

;   in:     A = a bearing
;   out:    D = y, E = x
;   uses:   A, HL
hop_along:
        ld hl,.sines
        ld e,a
        ld d,0
        add hl,de
        ld a,(hl)
        ld e,BEARINGS/4
        add hl,de
        ld e,(hl)
        ld d,a
        ret
.sines: db 0,1,2,3,4,4,4,4,4,4,4,4,4,3,2,1
        db 0,-1,-2,-3,-4,-4,-4,-4,-4,-4,-4,-4,-4,-3,-2,-1
        db 0,1,2,3,4,4,4,4

; Heads the actor as nearly along a bearing as it can be.
;   in:     A = the bearing
;   uses:   A, DE, HL
head_along:
        iflinked head
        add a,2
        rrca
        rrca
        and 7
        ld e,a
        ld d,0
        ld hl,.headings
        add hl,de
        ld a,(hl)
        ld (ix+HEADING),a
        set MOVED,(ix+FLAGS)
        ret
.headings:
        db %0001,%0101,%0100,%0110,%0010,%1010,%1000,%1001
        else
        ret
        endif

        assert BEARINGS = 32 && HOP = 4
