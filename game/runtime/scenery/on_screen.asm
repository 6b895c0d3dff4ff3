; Places that stand for a cell. One that is off the screen stands for none.

        order 70
        export place_on_screen

;   in:     DE = x, HL = y
;   out:    D = y, E = x; or else Z, no carry and A = 0
place_on_screen:
        ld a,d
        or h
        jr nz,.nowhere
        ld d,l
        ld a,l
        cp 192
        sbc a,a
        and 1
        ret
.nowhere:
        xor a
        ret
