; Playing templates. PROGRESS counts up to 0 through the last 256 steps or fewer before a label.
; Mirror images differ only in the routine that reads a step, so they share a table.

        order 240
        export start_playing,packed_reader,packed_slider

; Has the actor's state go on after the call in later turns, and carries on there.
;   in:     A = minus the number of steps
;   uses:   HL
start_playing:
        ld (ix+PROGRESS),a
        pop hl
        ld (ix+RESUME),l
        ld (ix+RESUME+1),h
        jp (hl)

; Reads the actor's present step, which is packed: dy+8 in the high four bits and dx+8 in the low.
;   in:     HL = the end of the steps
;   out:    D = y, E = x
;   uses:   A, BC, HL
packed_reader macro mirrored,flipped
        find_step
        unpack_step mirrored
        ld e,a
        high_half
        unpack_step flipped
        ld d,a
        ret
        endm

; The same, and takes the step too, for an actor of this size that needs no more than a slider.
packed_slider macro width,height,mirrored,flipped
        find_step
        unpack_step mirrored
        slide_across width
        high_half
        unpack_step flipped
        slide_down height
        ret
        endm

find_step macro
        ld c,(ix+PROGRESS)
        ld b,$FF
        add hl,bc
        ld a,(hl)
        endm

high_half macro
        ld a,(hl)
        rrca
        rrca
        rrca
        rrca
        endm

unpack_step macro negated
        if negated
        cpl
        and 15
        sub 7
        else
        and 15
        sub 8
        endif
        endm
