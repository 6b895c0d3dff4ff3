; What a kind of bullet can hit. The live targets are listed once, before any of it flies.
;
; From 1, TARGETS has the x of each, and from 129 its y. `target_details` has its record and the
; pair of kinds. So there is room for 127.

;   in:     A = how many times a stride is halved near a target, HL = the probe for walls
;   uses:   A
forget_targets:
        ld (halvings),a
        ld (graze.probe+1),hl
        xor a
        ld (target_count),a
        ret

;   in:     HL = a pool, B = its size, DE = that of its records, IY = the pair
;   uses:   A, BC, HL
list_targets:
        ld a,(hl)
        or a
        call nz,.add
        add hl,de
        djnz list_targets
        ret
.add:   ld a,(target_count)
        inc a
        ret m
        ld (target_count),a
        spend 300
        push hl
        exx
        pop hl
        ld a,(target_count)
        ld e,a
        ld d,high TARGETS
        ld bc,X
        add hl,bc
        ld b,h
        ld c,l
        ld a,(hl)
        ld (de),a
        inc hl
        ld a,(hl)
        ld l,e
        set 7,e
        ld (de),a
        call details_of_target
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        ld a,iyl
        ld (hl),a
        inc hl
        ld a,iyh
        ld (hl),a
        exx
        ret

;   in:     L = its number
;   out:    HL
;   uses:   DE
details_of_target:
        ld h,0
        add hl,hl
        add hl,hl
        ld de,target_details-4
        add hl,de
        ret

; Tests a stride against the targets that are within `margin` of its end. Jumps to `hit` if the
; bullet has gone.
;   in:     HL = the address of the bullet's X, BC and DE = the stride's start and end
;   uses:   A, IX, IY and the alternate set
find_target macro margin,hit
        ld a,(target_count)
        or a
        jr z,.none
        push de
        exx
        ld l,a
        ld h,high TARGETS
        pop de
        ld a,e
        add a,margin
        ld e,a
.each:
        if margin < 128
        ld a,e
        sub (hl)
        cp 2*margin+1
        jr c,.near_on_x
        else
        jr .near
        endif
.next:  dec l
        jp nz,.each
        jr .done
.near_on_x:
        if margin < 128
        set 7,l
        ld a,d
        add a,margin
        sub (hl)
        res 7,l
        cp 2*margin+1
        jr nc,.next
        endif
.near:  push de
        push hl
        ld a,l
        exx
        call graze
        exx
        pop hl
        pop de
        jr nc,.next
        exx
        jp hit
.done:  exx
.none:
        endm

; Goes along a stride in hops too short to clear a target, as far as any wall.
;   in:     A = the target's number; the rest as for `find_target`
;   out:    carry if the bullet has gone
;   uses:   A, IX, IY and the alternate set
graze:  push hl
        push bc
        push de
        push af
        spend 855
        call bullet_of_field
        ld a,e
        sub c
        call .hop
        ld (.hop_x+1),hl
        ld a,d
        sub b
        call .hop
        ld (.hop_y+1),hl
        pop af
        ld l,a
        call details_of_target
        ld de,.target+1
        push bc
        ldi
        ldi
        pop bc
        call read_kind          ; a pair is read in the same way
        ld h,c
        ld d,b
        ld l,128
        ld e,l
        ld a,(halvings)
        ld b,a
        inc b
        xor a
        scf
.count: rla
        djnz .count
.along: push af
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
.probe: call 0
.target:
        ld hl,0
        push af
        call nc,test_hit
        pop bc
        pop hl
        pop de
        pop af
        rr c                    ; the probe's carry
        jr c,.missed
        inc (ix+STATE)
        dec (ix+STATE)
        scf
        jr z,.known
        dec a
        jr nz,.along
.missed:
        or a
.known: pop de
        pop bc
        pop hl
        ret c
        ld (ix+X),e
        ld (ix+Y),d
        ret

; From a stride in A, a hop in 256ths in HL.
.hop:   ld h,a
        ld l,0
        ld a,(halvings)
        or a
        ret z
.halve: sra h
        rr l
        dec a
        jr nz,.halve
        ret

        reserve halvings,1
        reserve target_count,1
        reserve target_details,4*LISTED_TARGETS
