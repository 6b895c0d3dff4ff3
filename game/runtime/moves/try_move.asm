        order 150
        export try_move

; Asks a mover what a step would bump into, and leaves the actor where it is.
;   in:     HL = the mover, D = y, E = x
;   out:    A = the bumps, and Z if there are none
;   uses:   everything but IX
try_move:
        ld c,(ix+X)
        ld b,(ix+Y)
        push bc
        iflinked beyond
        ld a,(ix+FLAGS)
        push af
        rept 2,axis
        ld c,(ix+BEYOND_X+2*axis)
        ld b,(ix+BEYOND_X+2*axis+1)
        push bc
        endr
        endif
        call call_hl
        iflinked beyond
        rept 2,axis
        pop bc
        ld (ix+BEYOND_Y-2*axis),c
        ld (ix+BEYOND_Y-2*axis+1),b
        endr
        pop bc
        ld (ix+FLAGS),b
        endif
        pop bc
        ld (ix+X),c
        ld (ix+Y),b
        or a
        ret
