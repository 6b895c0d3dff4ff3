; HL times A over 256, to the nearest. Neither has a sign.
;   out:    HL
;   uses:   A, B, DE
fraction_of:
        ld b,a
        spend 400
        ld a,b
        ex de,hl
        ld hl,0
        ld b,8
.bit:   add hl,hl
        rla
        jr nc,.clear
        add hl,de
        adc a,0
.clear: djnz .bit
        rl l
        ld l,h
        ld h,a
        ret nc
        inc hl
        ret
