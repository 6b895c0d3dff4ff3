; Dividing signed words.

        order 60
        export divide

; HL divided by DE, rounded towards zero. Dividing by zero gives 0 and leaves 0.
;   out:    HL = the quotient, DE = the remainder, with the sign of the dividend
;   uses:   A, BC
divide: ld a,d
        or e
        jr nz,.signs
        ld h,a
        ld l,a
        ret
.signs: spend 1100
        ld a,h
        xor d
        push af
        ld a,h
        or a
        push af
        call m,negate
        ld a,h
        ld c,l
        ex de,hl
        bit 7,h
        push af
        call nz,negate
        pop af
        ex de,hl
        ld hl,0                 ; the dividend shifts out of AC as the quotient shifts in
        ld b,16
.bit:   sla c
        rla
        adc hl,hl
        sbc hl,de
        inc c
        jr nc,.fits
        add hl,de
        dec c
.fits:  djnz .bit
        ld d,a
        ld e,c
        pop af
        call m,negate
        ex de,hl
        pop af
        ret p
        jp negate
