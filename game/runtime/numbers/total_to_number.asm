        order 210
        export total_to_number

; The number that is nearest to a total.
;   in:     DEHL
;   out:    HL
;   uses:   A
total_to_number:
        ld a,h
        rla
        sbc a,a
        cp e
        jr nz,.too_large
        cp d
        ret z
.too_large:
        ld hl,32767
        bit 7,d
        ret z
        inc hl
        ret
