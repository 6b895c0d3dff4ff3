        order 40
        export unless_invisible

        fields optional,210
INVISIBLE       ds 2
        endfields

; Turns an actor in HL that is invisible into nobody.
;   uses:   A, DE
unless_invisible:
        ld a,h
        or a
        ret z
        test_word INVISIBLE
        ret z
        ld hl,0
        ret
