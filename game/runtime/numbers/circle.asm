; Comparing a distance with a small constant, by a table of a quarter of that circle.

        order 160
        export in_circle

; Is one place inside the circle round the other?
;   in:     BC and DE = the places, HL = the height of each column, from the centre outwards
;   out:    carry if it is
;   uses:   A, BC, HL
in_circle:
        ld a,c
        sub e
        jr nc,.x_known
        neg
.x_known:
        cp (hl)                 ; the circle is as wide as its first column is high
        ret nc
        ld c,a
        ld a,b
        ld b,0
        add hl,bc
        sub d
        jr nc,.y_known
        neg
.y_known:
        cp (hl)
        ret
