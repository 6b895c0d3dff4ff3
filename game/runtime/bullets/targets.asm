; What a bullet hits. Generated code looks through its targets on x, in the alternate set, with
; E = the bullet's x plus a margin.

        order 90
        export near_target

; For a target that is near on x. Jumps to `hit`, in the main set, if the bullet has gone.
; `scan` is 0 outside a loop, 1 if BC and DE are on the stack, and 2 if a place in a roster is too.
; IY is then the pair already, and is kept.
;   in:     HL = the address of the target's X; in the main set, HL = that of the bullet's, and BC
;           and DE = its stride's start and end
;   uses:   A, IX, IY; after a hit, the alternate set too
near_target macro pair,margin,halvings,probe,scan,hit
        if margin < 128
        exx
        ld a,d
        exx
        add a,margin
        inc hl
        sub (hl)
        dec hl
        cp 2*margin+1
        ret nc
        endif
        ld ix,probe
        ld (strike+1),ix
        if scan < 2
        ld iy,pair
        endif
        if halvings
        ld a,halvings
        ld (halvings_of_stride),a
        ld ix,graze
        else
        ld ix,strike
        endif
        call strike_target
        ret nc
        pop de
        if scan = 2
        pop de
        endif
        if scan
        pop de
        pop bc
        endif
        exx
        jp hit
        assert Y = X+1
        endm

; Calls the routine at IX in the main set, if the target is alive.
;   out:    carry if the bullet has gone
;   uses:   A, IX
strike_target:
        ld (.test+1),ix
        push bc
        push de
        push hl
        ld (strike.target+1),hl
        ld de,STATE-X
        add hl,de
        ld a,(hl)
        or a
        jr z,.known
        exx
        push bc
        push de
        push hl
        spend 570
        call bullet_of_field
.test:  call 0
        pop hl
        pop de
        pop bc
        exx
.known: pop hl
        pop de
        pop bc
        ret

; Tests the end of a stride that is too short to clear the target.
;   in:     IX = the bullet, IY = the pair, D = y, E = x
;   out:    carry if the bullet has gone; or else Z if it is in a wall
;   uses:   everything but IX and IY
strike: call 0                  ; the probe for this kind's walls
        ccf
        sbc a,a
        ret z
.target:
        ld hl,0
        call test_hit
        ld a,(ix+STATE)
        sub 1
        ret c
        or 1
        ret
