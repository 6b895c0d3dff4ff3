        order 30
        export bearings

; Where a place is as the actor faces. With no heading it faces right. On a diagonal both answers
; are too long by the same factor, which does not change the angle.
;   in:     D = y, E = x
;   out:    DE = how far ahead it is, which is signed; BC = how far to either side
;   uses:   A, HL
bearings:
        ld a,d
        sub (ix+Y)
        ld c,a
        sbc a,a
        ld b,a
        ld a,e
        sub (ix+X)
        ld l,a
        sbc a,a
        ld h,a
        bit 1,(ix+HEADING)
        call nz,negate
        ex de,hl
        ld h,b
        ld l,c
        bit 3,(ix+HEADING)
        call nz,negate
        ld a,(ix+HEADING)       ; it now faces right, down or both
        and %1100
        jr z,.turned
        ex de,hl
        ld a,(ix+HEADING)
        and %0011
        jr z,.turned
        push hl
        add hl,de
        ex (sp),hl
        or a
        sbc hl,de
        pop de
.turned:
        call absolute
        ld b,h
        ld c,l
        ret
