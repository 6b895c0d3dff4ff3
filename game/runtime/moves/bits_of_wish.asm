        order 14

; The heading that goes the way of a wish.
;   in:     D = y, E = x
;   out:    A = the heading, and Z if it is 0
bits_of_wish:
        ld a,d
        or a
        jr z,.on_x
        ld a,%0100
        jp p,.on_x
        add a,a
.on_x:  inc e
        dec e
        jr z,.known
        inc a
        bit 7,e
        jr z,.known
        inc a
.known: or a
        ret
