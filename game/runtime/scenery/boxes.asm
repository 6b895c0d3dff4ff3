; Boxes of pixels, and the cells that they are on.

        order 30

; Cuts a run of pixels down to the part that is between two limits.
;   in:     HL = its first, which is signed, A = its length, E and D = the limits
;   out:    carry if nothing is left; or else L = its first, A = its length
;   uses:   C
clip_span:
        dec a
        add a,l
        ld c,a
        ld a,h
        adc a,0                 ; AC = its last
        scf
        ret m
        jr nz,.past_end
        ld a,c
        cp d
        jr c,.first
.past_end:
        ld c,d
.first: ld a,h
        or a
        jp m,.before_start
        scf
        ret nz
        ld a,l
        cp e
        jr nc,.length
.before_start:
        ld l,e
.length:
        ld a,c
        sub l
        inc a
        ret

;   in:     D = top, E = left, B = lines, C = pixels across
;   out:    D = the first row, E = the first column, B = rows, C = columns
;   uses:   A
cell_span_of_box:
        ld a,d
        and 7
        add a,b
        add a,7
        take_eighth
        ld b,a
        ld a,d
        take_eighth
        ld d,a

; The same for E and C alone.
columns_of_box:
        ld a,e
        and 7
        add a,c
        add a,7
        take_eighth
        ld c,a
        ld a,e
        take_eighth
        ld e,a
        ret
