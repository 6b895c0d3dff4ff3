; BUMPED in an actor that falls. Its low half is what its last move met, and its high half what
; its jump or its fall met in the last tick. Both routines take
;   in:     A = the bumps
;   out:    A and E = the same, D = the new half

        order 280
        export note_fall_bumps,note_move_bumps

note_fall_bumps:
        ld e,a
        ld a,(ix+FALL)
        or (ix+FALL+1)
        jr z,.known             ; it is only standing
        ld a,e
        and %1100
        rept 4
        add a,a
        endr
.known: ld d,a
        ld a,(ix+BUMPED)
        and 15
        jr join_bumps

note_move_bumps:
        ld e,a
        ld d,a
        ld a,(ix+BUMPED)
        and 255-15

join_bumps:
        or d
        ld (ix+BUMPED),a
        ld a,e
        ret
