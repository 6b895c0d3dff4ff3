        order 80

; HL times A over 256, to the nearest. Neither has a sign.
;   out:    HL
;   uses:   A, B, DE
fraction_of:
        ld b,a
        spend 400
        ld a,b
        ex de,hl
        ld hl,0
        times_byte
        rl l
        ld l,h
        ld h,a
        ret nc
        inc hl
        ret
