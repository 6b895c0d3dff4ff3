        order 50
        export unless_outside

; Turns an actor in HL whose centre is outside the play area into nobody.
unless_outside:
        inc hl
        bit OUTSIDE,(hl)
        dec hl
        ret z
        ld hl,0
        ret

        assert FLAGS = 1
