; Multiplying and dividing totals, with 64 bits between.

        order 240
        export scale_totals

; One total times another over a third, rounded towards zero. Dividing by zero gives 0 and leaves 0.
;   in:     the first two on the stack, each with its high word pushed first, and DEHL = the third
;   out:    DEHL, and in the alternate DEHL the size of the remainder
;   uses:   A, BC, IY and the alternate set
scale_totals:
        pop iy
        spend 4000
        ld b,d
        call absolute_total
        ld (.low+1),hl
        ld (.high+1),de
        pop hl
        pop de
        ld a,b
        xor d
        ld b,a
        call absolute_total
        ld a,b
        exx
        pop hl
        pop de
        push iy
        xor d
        push af
        call absolute_total
        push de                 ; from here the alternate set has the high half of each pair
        ex de,hl
        exx
        ld b,d
        ld c,e
        pop de
        push hl
        ld hl,0
        exx
        pop bc
        ld hl,0
        ld a,33                 ; one turn more, as the shift comes before the addition
        or a
.times: exx                     ; the factor shifts out of BC as the product shifts in from HL
        rr h
        rr l
        exx
        rr h
        rr l
        exx
        rr b
        rr c
        exx
        rr b
        rr c
        jr nc,.clear
        add hl,de
        exx
        adc hl,de
        exx
.clear: dec a
        jr nz,.times
.low:   ld de,0
        or a
        sbc hl,de
        exx
.high:  ld de,0
        sbc hl,de
        exx
        jr nc,.too_large
        add hl,de
        exx
        adc hl,de
        exx
        spend 5000
        ld a,32
.over:  sla c
        rl b
        exx
        rl c
        rl b
        exx
        adc hl,hl
        exx
        adc hl,hl
        exx
        sbc hl,de
        exx
        sbc hl,de
        exx
        inc c
        jr nc,.fits
        dec c
        add hl,de
        exx
        adc hl,de
        exx
.fits:  dec a
        jr nz,.over
.done:  push hl
        ld h,b
        ld l,c
        exx
        ex de,hl
        pop hl
        push bc
        exx
        pop de
        jp finish_total
.too_large:
        ld a,d
        or e
        ld hl,0
        ld b,h
        ld c,l
        exx
        or d
        or e
        ld hl,0
        add a,$FF               ; the quotient is 0 if the divisor is, and otherwise past the limit
        sbc a,a
        ld b,a
        ld c,a
        exx
        jr .done
