; Works out the race between a pass and the beam.
;
; Times are in pairs of lines, from when the beam starts on the picture in the tick's frame. A frame's
; own times are in quarters of a line, doubled TIME_SHIFT times.

        order 30

        on margin_sites
        margin_site latest_start.back+1,-1
        margin_site latest_start.left+1,1
        endon

FRAME_PAIRS equ 156
BORDER_PAIRS equ 32
NEXT_INTERRUPT equ FRAME_PAIRS-BORDER_PAIRS

; A sprite's top lines are drawn first, so it may end a little after the beam is back at them. This
; is the most that is hoped for, and a judgement that is neutral or wary takes some off.
GRACE_PAIRS equ 8
NEUTRAL_PAIRS equ 4
WARY_PAIRS equ 7

; In a crowd, four sprites that are this close are taken as one.
CLOSE_LINES equ 20
TAKES_FOURS equ MOST_SPRITES > 8 && 4*USUAL_TIME < 256

; Will every sprite be drawn before the beam is back at it, if the pass starts now?
;   in:     C = how far the clock may be behind
;   out:    carry if not, or else A = the least time to spare
;   uses:   everything
will_fit_now:
.caution:
        ld a,0
        call latest_start
        ret c
        ld de,(clock)
        ld a,e
        sub d
        units_to_pairs
        ld e,a
        ld a,(frames_until_due)
        add a,a
        ld a,e
        jr c,.next_frame
        add a,c
        jr c,.last
        sub BORDER_PAIRS
        jr nc,spare_after
        xor a
        jr spare_after
.next_frame:
        add a,c
        ret c
        add a,NEXT_INTERRUPT
        ret c
        jr spare_after.known
.last:  ld a,NEXT_INTERRUPT

; Notes the time to spare, if what has to start by H can start at A or at the next interrupt.
;   in:     IXL = the least so far
;   out:    carry if there is none, or else A and IXL = the least now
;   uses:   E
spare_after:
        cp NEXT_INTERRUPT
        jr c,.known
        ld a,NEXT_INTERRUPT
.known: ld e,a
        ld a,h
        sub e
        ret c
        cp ixl
        jr nc,.more
        ld ixl,a
.more:  ld a,ixl
        or a
        ret

; Works up the new log, from the last sprite to be drawn.
;   in:     A = what to take off GRACE_PAIRS
;           C = how far the clock may be behind, and so how much too long each wait for the beam
;   out:    carry if the pass cannot fit at all; or else H = the latest that it can start, and
;           IXL = the least time to spare after any wait
;   uses:   A, B, DE, L, IXH, IY
latest_start:
        iflinked bands
.bands: add a,0
        ret c
        endif
        ld (.caution+1),a
        ld a,(draw_order_end)
        sub low draw_order
        rra
        and 127
        ld ixh,a                ; how many are left
        if TAKES_FOURS
        and 3                   ; four take two units, and each that is left over takes one and a half
        ld b,a
        ld a,ixh
        srl a
        add a,b
        endif
        inc a
        ld hl,clock
        add a,(hl)
        ld (hl),a
        ld h,255
        ld ixl,255
        ld iy,(newer_log)
.each:  ld a,(iy)
        and %11111110
        ret z
        rra
        time_of_pair
.back:  add a,FRAME_PAIRS+GRACE_PAIRS-(LOG_BELOW+SPRITE_ABOVE+1)/2
.caution:
        sub 0
        ret c
        cp h
        jr nc,.drawn
        ld h,a
        ld l,0
.drawn: if TAKES_FOURS
        ld a,ixh
        sub 4
        jr c,.one
        ld e,a
        ld a,(iy+3*LOG_ENTRY_BYTES)
        ld d,a
        add a,CLOSE_LINES
        cp (iy)
        jr c,.one
        time_of_four_entries .one
        ld ixh,e
        ld e,a
        ld a,d
        srl a
        time_of_pair
        ld a,e
        ld de,4*LOG_ENTRY_BYTES
        jr .timed
.one:   dec ixh
        endif
        time_of_entry
        ld de,LOG_ENTRY_BYTES
.timed: add iy,de
        rept 3-TIME_SHIFT
        rrca
        endr
        ld e,a                  ; the bits that have come round do no harm
        and 255 >> (3-TIME_SHIFT)
        ld d,a
        sbc hl,de
        ret c
        ld a,b
.left:  add a,SPRITE_BELOW/2
        add a,c
        call spare_after
        jr nc,.each
        ret

; Less gets done while the beam is on the picture, as memory is contended and there are waits.
;   in:     A = a pair of lines
;   out:    A and B = its time, which is a sixteenth less
time_of_pair macro
        ld b,a
        rept 4
        rrca
        endr
        and 15
        cpl
        inc a
        add a,b
        ld b,a
        endm

; Turns units of the clock into pairs of lines.
;   in:     A
;   out:    A
;   uses:   B
units_to_pairs macro
        srl a
        ld b,a
        srl b
        srl b
        add a,b
        endm

        assert 91+FRAME_PAIRS+GRACE_PAIRS < 256
