; Multiplying and dividing with 32 bits between.

        order 70
        export scale,scale_by_fraction

; HL times DE over BC, rounded towards zero. Dividing by zero gives 0.
;   out:    HL
;   uses:   A, BC, DE and the alternate set
scale:  ld a,b
        or c
        jr nz,.signs
        ld h,a
        ld l,a
        ret
.signs: ld a,h
        xor d
        xor b

; The same for a BC that is not 0, with the operands' signs ignored.
;   in:     M to negate HL
;   out:    DEHL
scale_sizes:
        push af
        push hl
        ld h,b
        ld l,c
        call absolute
        ex (sp),hl
        call multiply_sizes
        exx
        pop de
        ld hl,0
        ld b,32
        spend 2800
.bit:   exx
        add hl,hl
        rl e
        rl d
        exx
        adc hl,hl
        sbc hl,de
        jr nc,.fits
        add hl,de
        jr .next
.fits:  exx
        inc l
        exx
.next:  djnz .bit
        exx
        pop af
        ret p
        jp negate

; The same over 64, as when two fractions are multiplied.
;   out:    HL
;   uses:   A, BC, DE
scale_by_fraction:
        ld a,h
        xor d
        push af
        call multiply_sizes
        ld a,e
        add hl,hl
        rla
        add hl,hl
        rla
        ld l,h
        ld h,a
        pop af
        ret p
        jp negate

;   in:     HL and DE, whose signs are ignored
;   out:    DEHL
;   uses:   A, BC
multiply_sizes:
        call absolute
        ex de,hl
        call absolute
        ld b,h
        ld c,l

;   in:     BC and DE, which have no signs
;   out:    DEHL
;   uses:   A
multiply_long:
        spend 850
        ld hl,0
        ld a,16
.bit:   add hl,hl
        rl e
        rl d
        jr nc,.clear
        add hl,bc
        jr nc,.clear
        inc de
.clear: dec a
        jr nz,.bit
        ret
