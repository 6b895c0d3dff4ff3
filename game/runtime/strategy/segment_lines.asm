; Segments on the scenery. They pass behind stamps and solid tiles. One is rubbed out by painting
; its cells again, and those that any such painting has damaged are drawn again a little each tick.
; IY is the segment throughout.

; How many pixels are mended or rubbed out in a tick.
PIXELS_A_TICK equ 12*FRAMES_A_TICK

;   in:     IX = the node that it starts from, BC = that node's place, DE = where it ends
;   uses:   A, BC
lay_out_segment:
        ld (iy+SEGMENT_END),e
        ld (iy+SEGMENT_END+1),d
        call sides
        ld a,b
        cp c
        jr nc,.longer
        ld a,c
.longer:
        ld (iy+SEGMENT_LENGTH),a
        xor a
        ld (iy+SEGMENT_GROWN),a
        ld (iy+SEGMENT_PART),a
        dec a
        ifdef LINKED_ink
        ld a,(ix+INK)
        endif
        ld (iy+SEGMENT_INK),a
        ret

; Draws a tick's growth.
;   uses:   A, BC, DE, HL
grow_segment:
        xor a
        ld h,a
        ld d,a
        ld l,(iy+SEGMENT_PART)
        ld e,(iy+SEGMENT_LENGTH)
        add hl,de
        ld e,(iy+SEGMENT_TICKS)
        ld c,-1
.pixel: inc c
        sbc hl,de
        jr nc,.pixel
        add hl,de
        ld (iy+SEGMENT_PART),l
        ld a,(iy+SEGMENT_GROWN)
        ld b,a
        add a,c
        ld (iy+SEGMENT_GROWN),a
        ld hl,plot_segment
        jr follow_segment

; It waits until the rubbing out is over, which would only damage it again.
;   uses:   A, BC, DE, HL
mend_segment:
        ld a,(recent_rubbing)
        or a
        ret nz
        ld a,(iy+SEGMENT_LENGTH)
        ld b,(iy+SEGMENT_DRAWN)
        sub b
        call allow_pixels
        jr nz,.unfinished
        ld (iy+SEGMENT_STATE),BUILT
.unfinished:
        ld a,b
        add a,c
        ld (iy+SEGMENT_DRAWN),a
        ld hl,plot_segment
        jr follow_segment

; It shrinks back to where it started.
;   uses:   A, BC, DE, HL
rub_out_segment:
        ld a,%11
        ld (recent_rubbing),a
        ld a,(iy+SEGMENT_GROWN)
        call allow_pixels
        jr nz,.unfinished
        ld (iy+SEGMENT_STATE),a
.unfinished:
        ld (iy+SEGMENT_GROWN),a
        ld b,a
        ld a,255
        ld (last_rubbed+1),a
        ld hl,rub_out_cell

; Calls a routine with D = y and E = x for some of a segment's pixels.
;   in:     HL = the routine, B = how many to pass over, C = how many to visit
;   uses:   A, BC, DE, HL
follow_segment:
        inc c
        dec c
        ret z
        ld (.visit+1),hl
        ld e,(iy+SEGMENT_START)
        ld d,(iy+SEGMENT_START+1)
        push bc
        ld bc,INC_D*256+INC_E
        ld a,(iy+SEGMENT_END)
        sub e
        jr nc,.across
        neg
        inc c                   ; the opcode after an `inc` is its `dec`
.across:
        ld l,a
        ld a,(iy+SEGMENT_END+1)
        sub d
        jr nc,.down
        neg
        inc b
.down:  ld h,a
        cp l
        jr c,.is_flat
        ld h,l
        ld l,a
        ld a,b
        ld b,c
        ld c,a
.is_flat:
        ld a,c
        ld (.step),a
        ld a,b
        ld (.aside),a
        ld a,l
        ld (.length+1),a
        srl l                   ; L is what is left until a step aside, and H what a step takes
        pop bc
        inc b
        jr .count
.pass:  call .step
.count: djnz .pass
.pixel: push bc
        push de
        push hl
.visit: call 0
        pop hl
        pop de
        pop bc
        call .step
        dec c
        jr nz,.pixel
        ret
.step:  inc e
        ld a,l
        sub h
        ld l,a
        ret nc
.length:
        add a,0
        ld l,a
.aside: inc d
        ret

INC_D   equ $14
INC_E   equ $1C

;   in:     A = how many pixels are wanted
;   out:    C = how many this tick can spare, A = the rest, and Z if there are none
;   uses:   HL
allow_pixels:
        ld hl,pixels_left
        ld c,(hl)
        cp c
        jr nc,.take
        ld c,a
.take:  push af
        ld a,(hl)
        sub c
        ld (hl),a
        pop af
        sub c
        ret

;   in:     D = y, E = x
;   out:    HL = the cell's flags, and Z if a segment shows there
;   uses:   A
shows_segments:
        find_cell CELL_FLAGS
        ifdef LINKED_stamps
        add a,high ((STAMPED_CELLS-CELL_FLAGS) & $FFFF)
        push hl
        ld h,a
        bit 0,(hl)
        pop hl
        ret nz
        endif
        bit 0,(hl)              ; solid
        ret

; Draws the segment's pixel at D = y and E = x, unless something hides it there.
;   uses:   A, BC, DE, HL
plot_segment:
        call shows_segments
        ret nz
        push hl
        call find_pixel
        ld a,c
        ld c,(hl)
        or c
        ld (hl),a
        xor c
        ld c,a                  ; not 0 if anything has changed
        pop de
        ld a,d
        sub high CELL_FLAGS
        ld d,a
        ld a,(iy+SEGMENT_INK)
        cp 255
        jr z,.inked
        ld hl,SCENERY_COLOURS
        add hl,de
        and %01000111
        ld b,a
        ld a,(hl)
        and %11111000
        or b
        cp (hl)
        ld (hl),a
        jp nz,mark_cell
.inked: ld a,c
        or a
        ret z
        jp mark_cell

; Paints that pixel's cell again, unless it was the last to be.
;   uses:   A, BC, DE, HL
rub_out_cell:
        call shows_segments
        ret nz
        ld a,h
        sub high CELL_FLAGS
        ld d,a
        ld e,l
        ld hl,(last_rubbed)
        sbc hl,de
        ret z
        ld (last_rubbed),de
        jp repaint_cell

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
        ifdef LINKED_thinking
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

damage_segment:
        ld (iy+SEGMENT_STATE),DAMAGED
        ld (iy+SEGMENT_DRAWN),0
        ret

; On each axis, the complement of the first cell and the one after the last, so that 0 is no box.
        reserve damaged_box,4
        reserve pixels_left,1
        reserve last_rubbed,2
        reserve recent_rubbing,1 ; a bit for this tick and one for the last
