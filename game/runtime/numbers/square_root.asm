; The square root of a distance's square, found a bit at a time.

        order 180
        export square_root

;   in:     AHL, with A = 0 or 1
;   out:    HL = the root, rounded down; Z if it is exact
;   uses:   A, BC, DE
square_root:
        ld e,a                  ; DE is the root so far, and HL what is left over
        ld d,0
        ld a,h
        ld c,l
        ld h,d
        ld l,d
        ld b,8
.pair:  rept 2
        sla c
        rla
        adc hl,hl
        endr
        ex de,hl
        add hl,hl
        push hl
        add hl,hl
        inc l
        ex de,hl
        sbc hl,de
        jr c,.too_big
        pop de
        inc e
        jr .next
.too_big:
        add hl,de
        pop de
.next:  djnz .pair
        ld a,h
        or l
        ex de,hl
        ret
