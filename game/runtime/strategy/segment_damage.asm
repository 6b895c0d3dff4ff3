; Finding the segments that have been painted over, which are then drawn again.

        order 120

; Notes that a cell has been painted again.
;   in:     DE = the cell
;   uses:   A, BC, HL
note_damaged_cell:
        push de
        call row_of_cell
        ld bc,$0101
        call note_damage
        pop de
        ret

; Widens the box of cells that have been painted again in this tick.
;   in:     D = the first row, E = the first column, B = rows, C = columns
;   uses:   A, HL
note_damage:
        ld hl,damaged_box
        ld a,e
        cpl
        call .at_least
        ld a,e
        add a,c
        call .at_least
        ld a,d
        cpl
        call .at_least
        ld a,d
        add a,b
.at_least:
        cp (hl)
        jr c,.kept
        ld (hl),a
.kept:  inc hl
        ret

; Finds the segments that cross that box.
;   uses:   everything but IX
begin_drawing_segments:
        ld a,PIXELS_A_TICK
        iflinked thinking
        ld hl,thinker_lease
        bit 1,(hl)
        jr z,.allowed
        ld a,PIXELS_A_TICK/6    ; thought has had much of this tick
.allowed:
        endif
        ld (pixels_left),a
        ld hl,recent_rubbing
        srl (hl)
        ld hl,damaged_box
        call .pixels
        ret z
        ld b,d
        ld c,e
        call .pixels
        ld hl,.try
        ld a,BUILT
        jp for_each_segment
; Takes one axis of the box, as its first pixel in E and its last in D. Z if it is empty.
.pixels:
        call .take
        cpl
        and %11111000
        ld e,a
        ld a,(hl)
        or a
        push af
        call .take
        and %11111000
        dec a
        ld d,a
        pop af
        ret
.take:  ld a,(hl)
        ld (hl),0
        inc hl
        rlca
        rlca
        rlca
        ret
.try:   cp GROWING
        ret nc
        push hl
        pop iy
        ld a,(iy+SEGMENT_START)
        ld l,(iy+SEGMENT_END)
        call is_outside_span
        ret c
        push bc
        ld b,d
        ld c,e
        ld a,(iy+SEGMENT_START+1)
        ld l,(iy+SEGMENT_END+1)
        call is_outside_span
        pop bc
        ret c

; Has the segment in IY drawn again from its start.
damage_segment:
        ld (iy+SEGMENT_STATE),DAMAGED
        ld (iy+SEGMENT_DRAWN),0
        ret

; On each axis, the complement of the first cell and the one after the last, so that 0 is no box.
        reserve damaged_box,4
