; Segments on the scenery. One is rubbed out by painting its cells again, and those that any such
; painting has damaged are drawn again a little each tick.
; IY is the segment throughout.

        order 100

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
        iflinked ink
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
        ld (.minor),a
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
.minor: inc d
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

        reserve pixels_left,1
        reserve last_rubbed,2
        reserve recent_rubbing,1 ; a bit for this tick and one for the last
