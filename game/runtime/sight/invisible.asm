; Turns an actor in HL that is invisible into nobody.
;   uses:   A, DE
unless_invisible:
        ld a,h
        or a
        ret z
        ex de,hl
        ld hl,INVISIBLE
        add hl,de
        ld a,(hl)
        inc hl
        or (hl)
        ex de,hl
        ret z
        ld hl,0
        ret
