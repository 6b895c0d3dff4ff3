; The signs of totals, and the limit on a product.

        order 220
        export halve_total,absolute_total,negate_total

; Divides a total by a power of two, rounding towards zero.
;   in:     DEHL, B = which power, from 1
;   out:    DEHL
;   uses:   A, B
halve_total:
        push de
        call absolute_total
.bit:   srl d
        rr e
        rr h
        rr l
        djnz .bit

; Ends a routine by giving a size its sign. It is kept below 2^30, so that two can be added.
;   in:     DEHL = the size, and on the stack a word whose top bit is the sign
;   out:    DEHL
;   uses:   A
finish_total:
        ld a,d
        cp $40
        jr c,.fits
        ld de,$3FFF
        ld hl,$FFFF
.fits:  pop af
        or a
        ret p
        jr negate_total

; Makes DEHL positive.
;   uses:   A
absolute_total:
        bit 7,d
        ret z

; Negates DEHL.
;   uses:   A
negate_total:
        xor a
        sub l
        ld l,a
        ld a,0
        sbc a,h
        ld h,a
        ld a,0
        sbc a,e
        ld e,a
        sbc a,a
        sub d
        ld d,a
        ret
