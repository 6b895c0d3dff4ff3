; Sending a body along a probe. Each hop looks at all of the box that holds the body at both of its
; ends, less the body at the first. `grain` is 7 if only whole cells block, and otherwise 0.

        order 50
        export feeler

; `across` and `down` probe a column and a row of cells, or else both a box of pixels.
;   in:     D = y, E = x, A = how many hops of (probe_hop)
;   out:    DE = as far as it got, and carry if it was blocked
;   uses:   A, BC, HL
feeler  macro width,height,grain,across,down
.hop:   push af
        push de
        ld a,(probe_hop)
        or a
        call nz,.across
        pop de
        jr c,.blocked
        push de
        ld a,(probe_hop+1)
        or a
        call nz,.down
        pop de
        jr c,.blocked
        ld hl,(probe_hop)
        ld a,e
        add a,l
        ld e,a
        ld a,d
        add a,h
        ld d,a
        pop af
        dec a
        jr nz,.hop
        or a
        ret
.blocked:
        pop bc
        ret
.across:
        strip e,width,AREA_LEFT,AREA_RIGHT,grain
        ld e,l
        ld c,h
        ld a,d
        sub height/2
        ld d,a
        ld b,height
        jp across
.down:  strip d,height,AREA_TOP,AREA_BOTTOM,grain
        ld d,l
        ld a,e
        sub width/2
        ld e,a
        ld a,(probe_hop)
        or a
        jp p,.span
        ld b,a
        add a,e
        ld e,a
        xor a
        sub b
.span:  add a,width
        if grain
        ld b,a
        else
        ld c,a
        ld b,h
        endif
        jp down
        endm

; What the body's leading edge enters. Returns with the carry set if that is outside the play
; area, and with it clear if it is no new cell.
;   in:     A = the hop on this axis, with its sign in the flags
;   out:    L = the first pixel, H = how many
;   uses:   A
strip   macro centre,size,first,last,grain
        ld h,a
        ld a,centre
        jp m,.back
        add a,(size-1)/2
        ld l,a
        add a,h
        ret c
        if last < 255
        cp last+1
        ccf
        ret c
        endif
        if grain = 0
        inc l
        endif
        jr .inside
.back:  sub size/2
        ld l,a
        add a,h
        ccf
        ret c
        cp first
        ret c
        if grain = 0
        ld l,a
        xor a
        sub h
        ld h,a
        endif
.inside:
        if grain
        ld h,a
        xor l
        and 255-grain
        ret z
        ld l,h
        endif
        endm
