        order 60

; Shifts lines of pairs a pixel to the right. No line may have anything in its last pixel.
;   in:     HL = the first pair, BC = how many
;   uses:   A, BC, HL and the alternate AF
shift_pairs:
        ld a,c
        dec bc
        ld c,b
        inc c
        ld b,a
        or a                    ; each plane has a carry of its own
        ex af,af'
        or a
.pair:  rept 2
        rr (hl)
        inc hl
        ex af,af'
        endr
        djnz .pair
        dec c
        jr nz,.pair
        ret
