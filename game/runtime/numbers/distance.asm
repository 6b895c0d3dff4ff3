; Distances between two places, one in B = y and C = x, the other in D = y and E = x.

        order 130
        export distance_squared

        on start,30
        call make_squares
        endon

; The square of the distance.
;   out:    AHL
;   uses:   BC, DE
distance_squared:
        call sides
; The same from the two sides, in B and C.
;   out:    AHL
;   uses:   DE
sum_of_squares:
        ld h,high SQUARES
        ld l,b
        ld e,(hl)
        inc h
        ld d,(hl)
        ld l,c
        ld a,(hl)
        dec h
        ld l,(hl)
        ld h,a
        xor a
        add hl,de
        adc a,a
        ret

; Fills SQUARES: a page of low bytes, and then one of high bytes.
;   uses:   A, BC, DE, HL
make_squares:
        ld bc,SQUARES
        ld hl,0
        ld de,1
.each:  ld a,l
        ld (bc),a
        inc b
        ld a,h
        ld (bc),a
        dec b
        add hl,de
        inc de
        inc de
        inc c
        jr nz,.each
        ret

        reserve_pages SQUARES,2
