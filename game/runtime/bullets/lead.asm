; Leading a target. Steps are whole pixels, so a velocity shows only over several ticks: an actor
; that is led notes its place on every eighth, and TRAIL is the note before last.

        order 50
        export leave_trail,place_of_meeting

        fields optional,220
TRAIL           ds 2
NEXT_TRAIL      ds 2
TRAIL_AGE       ds 1
        endfields

; Starts the turn of such an actor. TRAIL_AGE counts the turns since TRAIL, and 0 starts afresh.
;   uses:   A, DE, HL
leave_trail:
        ld a,(ix+TRAIL_AGE)
        inc (ix+TRAIL_AGE)
        ld l,a
        and 7
        ret nz
        or l
        ld e,(ix+X)
        ld d,(ix+Y)
        ld h,d
        ld l,e
        jr z,.note
        ld (ix+TRAIL_AGE),9
        ld l,(ix+NEXT_TRAIL)
        ld h,(ix+NEXT_TRAIL+1)
.note:  ld (ix+TRAIL),l
        ld (ix+TRAIL+1),h
        ld (ix+NEXT_TRAIL),e
        ld (ix+NEXT_TRAIL+1),d
        ret

; Where a bullet from (muzzle) would meet an actor that held its course. The length of the flight
; is found a bit at a time: a bit is kept if the actor would then still be out of reach. Each axis
; is mirrored if need be, for the actor to go forwards on it.
;   in:     HL = the actor; BC = a table that has, for each TRAIL_AGE from 0, what a pixel of the
;           trail comes to while the bullet flies 128, in 256ths
;   out:    D = y, E = x; Z if the actor is not alive
;   uses:   everything but IX
place_of_meeting:
        call if_alive
        ret z
        push hl
        pop iy
        spend 1140
        ld l,(iy+TRAIL_AGE)
        ld h,0
        add hl,hl
        add hl,bc
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        ld a,(iy+Y)
        ld b,(iy+TRAIL+1)
        call .course
        ld a,(muzzle+1)
        xor c
        ld (.muzzle_y+1),a
        ld a,c
        exx                     ; y is in the alternate set
        pop de
        push af
        ld a,(iy+X)
        ld b,(iy+TRAIL)
        call .course
        ld a,(muzzle)
        xor c
        ld (.muzzle_x+1),a
        push bc
        ld bc,128*256           ; B = the bit, C = the flight so far

.try:   push hl
        add hl,de
        jr c,.too_far
        ld a,h
.muzzle_x:
        sub 0
        jr nc,.has_width
        neg
.has_width:
        exx
        ld c,a
        push hl
        add hl,de
        jr c,.is_met
        ld a,h
.muzzle_y:
        sub 0
        jr nc,.has_height
        neg
.has_height:
        ld b,a
        exx
        ld a,b
        or c
        exx
        push hl
        call sides_are_within
        pop hl
        jr c,.is_met
        pop af
        exx
        pop af
        ld a,b
        or c
        ld c,a
        jr .halve
.is_met:
        pop hl
        exx
.too_far:
        pop hl
.halve: exx
        srl d
        rr e
        exx
        srl d
        rr e
        srl b
        jr nz,.try

        pop bc
        ld a,h
        xor c
        exx
        ld e,a
        pop af
        xor h
        ld d,a
        cp 192
        ret c
        ld d,191
        or a
        ret

;   in:     A = a coordinate, B = the trail's, DE = what a pixel comes to
;   out:    C = 255 if it is mirrored, HL = the coordinate and DE = its first leap, in 256ths
.course:
        ld h,a
        sub b
        ld b,a
        sbc a,a
        ld c,a
        xor h
        push af
        ld a,b
        xor c
        sub c
        ld hl,0
        jr z,.has_leap
        ld b,8
.bit:   add hl,hl
        jr c,.too_fast
        add a,a
        jr nc,.clear
        add hl,de
        jr c,.too_fast
.clear: djnz .bit
.has_leap:
        ex de,hl
        pop hl
        ld l,128
        ret
.too_fast:
        ld hl,$FFFF
        jr .has_leap
