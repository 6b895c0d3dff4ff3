        order 20
        export head

; Heads the actor the way of a wish, if it is one.
;   in:     D = y, E = x
;   uses:   A, C
head:   call bits_of_wish
        ret z
        ld (ix+HEADING),a
        set MOVED,(ix+FLAGS)
        ret
