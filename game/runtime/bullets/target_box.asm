; A box round all that a kind of bullet can hit. Where bullets are many, most are outside it, and
; need not look at each target. While it is found, L and H are its least and most x, and E and D
; the same for y.

        order 80
        export empty_box,widen_box,set_box,beyond_box

;   uses:   DE, HL
empty_box macro
        ld hl,$00FF
        ld d,h
        ld e,l
        endm

; Takes in those of a pool that are alive.
;   in:     IX = the pool, IYL = its size, BC = that of its records, DE and HL = the box
;   out:    DE and HL = the box
;   uses:   A, IX, IYL
widen_box:
        ld a,(ix+STATE)
        or a
        jr z,.next
        ld a,(ix+X)
        take_in l,h
        ld a,(ix+Y)
        take_in e,d
.next:  add ix,bc
        dec iyl
        jr nz,widen_box
        ret

take_in macro least,most
        cp least
        jr nc,.not_less
        ld least,a
.not_less:
        cp most
        jr c,.not_more
        ld most,a
.not_more:
        endm

; Tells a `beyond_box` of one axis of the box, with a margin round it.
;   uses:   A, `least`
set_box macro test,least,most,margin
        ld a,least
        sub margin
        jr nc,.least
        xor a
.least: ld (test+2),a
        ld least,a
        ld a,most
        add a,margin
        jr nc,.most
        ld a,255
.most:  sub least
        cpl
        ld (test+4),a
        endm

; Sets the carry if a coordinate is outside the box.
;   uses:   A
beyond_box macro coordinate
        ld a,coordinate
        sub 0
        add a,0
        endm
