; A stride that could jump over its target is taken again in hops, as far as any wall.

        order 100

;   in:     as for `strike`, and BC = the stride's start
;   out:    carry if the bullet has gone
;   uses:   everything but IX and IY
graze:  push de
        ld a,e
        sub c
        call .hop
        ld (.hop_x+1),hl
        ld a,d
        sub b
        call .hop
        ld (.hop_y+1),hl
        ld h,c
        ld d,b
        ld l,128
        ld e,l
        ld a,(halvings_of_stride)
        ld b,a
        ld a,1
.count: add a,a
        djnz .count
        ld b,a
.along: push bc
.hop_x: ld bc,0
        add hl,bc
        ex de,hl
.hop_y: ld bc,0
        add hl,bc
        ex de,hl
        push de
        push hl
        ld e,h
        ld (ix+X),e
        ld (ix+Y),d
        call strike
        pop hl
        pop de
        pop bc
        jr c,.known
        jr z,.known
        djnz .along
.known: pop de
        ret c
        ld (ix+X),e
        ld (ix+Y),d
        ret

; From a stride in A, a hop in 256ths in HL.
.hop:   ld h,a
        ld l,0
        ld a,(halvings_of_stride)
.halve: sra h
        rr l
        dec a
        jr nz,.halve
        ret

        reserve halvings_of_stride,1
