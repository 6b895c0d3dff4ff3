; Playing templates. PROGRESS counts up to 0 through the last 256 steps or fewer before a label.

; Has the actor's later turns start after the call, and carries on there.
;   in:     A = minus the number of steps
;   uses:   HL
start_playing:
        ld (ix+PROGRESS),a
        pop hl
        ld (ix+RESUME),l
        ld (ix+RESUME+1),h
        jp (hl)

; Moves an actor of this size by a packed step: dy+8 in the high four bits and dx+8 in the low.
; Mirror images differ only in this routine, so they share a table.
;   in:     HL = the end of the steps
;   uses:   A, BC, HL
packed_stepper macro width,height,mirrored,flipped
        ld c,(ix+PROGRESS)
        ld b,$FF
        add hl,bc
        ld a,(hl)
        unpack mirrored
        slide X,width/2,256-width+width/2
        ld a,(hl)
        rrca
        rrca
        rrca
        rrca
        unpack flipped
        slide Y,height/2,192-height+height/2
        ret
        endm

unpack  macro negated
        if negated
        cpl
        and 15
        sub 7
        else
        and 15
        sub 8
        endif
        endm
