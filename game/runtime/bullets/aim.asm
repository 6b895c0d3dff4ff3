; Aiming. The longer side of the way to the target is the major one.

        order 30
        export aim_at,aim_ahead

; The velocity from (muzzle) to a place.
;   in:     D = y, E = x, HL = the speed
;   out:    BC = x, DE = y
;   uses:   A, HL
aim_at: ld bc,(muzzle)
        jr aim_between

; The same along the actor's heading.
aim_ahead:
        ld a,(ix+HEADING)
        call wish_of_bits
        ld bc,$8080
        ld a,d
        add a,b
        ld d,a
        ld a,e
        add a,c
        ld e,a

; The same from the place in BC. With no way to go, it is to the right.
aim_between:
        ld a,e
        cp c
        push af
        ld a,d
        cp b
        push af
        call sides
        ld a,c
        cp b
        push af
        jr nc,.split
        ld c,b
        ld b,a
.split: call split_speed
        pop af
        jr nc,.signs
        ex de,hl
.signs: ex de,hl
        pop af
        call c,negate
        ex de,hl
        pop af
        call c,negate
        ld b,h
        ld c,l
        ret

;   in:     HL = the speed, C = the major side, B = the minor
;   out:    HL = the major part of the speed, DE = the minor
;   uses:   A, BC
split_speed:
        ld de,0
        ld a,b
        or a
        ret z
        cp c
        jr nz,.slope
        ld a,75                 ; 1 less the cosine of 45 degrees
        call .lose
        ld d,h
        ld e,l
        ret
.slope: ld b,9                  ; the minor over the major, in 512ths
.bit:   divide_step
        rl e
        rl d
        djnz .bit
        inc de
        srl d
        rr e
        ld a,e
        push af
        call eighth
        ld e,a
        push hl
        ld hl,.losses
        add hl,de
        ld a,(hl)
        pop hl
        call .lose
        pop af
        push hl
        call fraction_of
        pop de
        ex de,hl
        ret
.lose:  push hl
        call fraction_of
        pop de
        ex de,hl
        or a
        sbc hl,de
        ret

; For each 8 of slope, what the major part is short of the speed, in 256ths.
.losses:
        db 0,0,1,2,2,4,5,7,9,11,13,15,18,20,23,26
        db 28,31,34,37,40,44,47,50,53,56,59,62,65,68,71,74
