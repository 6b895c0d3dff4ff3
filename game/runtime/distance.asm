; Distances between two places, one in B = y and C = x, the other in D = y and E = x.

; The square of the distance.
;   out:    AHL
;   uses:   BC, DE
distance_squared:
        call sides
; The same from the two sides, in B and C.
sum_of_squares:
        ld a,b
        call square
        push hl
        ld a,c
        call square
        pop de
        add hl,de
        adc a,a
        ret

; How far apart the places are on each axis.
;   out:    B = y, C = x
;   uses:   A
sides:  ld a,b
        sub d
        jr nc,.y_known
        neg
.y_known:
        ld b,a
        ld a,c
        sub e
        jr nc,.x_known
        neg
.x_known:
        ld c,a
        ret

; Squares A. The smaller it is, the sooner this is done.
;   out:    HL, A = 0
;   uses:   DE
square: ld hl,0
        ld d,h
        ld e,a
.bit:   srl a
        jr nc,.clear
        add hl,de
.clear: ret z
        sla e
        rl d
        jp .bit
