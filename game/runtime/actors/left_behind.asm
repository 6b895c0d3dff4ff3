; References that outlast a room are cleared if their actors' records are to go to other kinds.
; `lasting_referrers` has them as runs, like a kind's referrers.

        order 212
        export forget_left_behind

        on plot_emptied
        call forget_left_behind
        endon

;   in:     DE = a shared plot, BC = its length
;   uses:   A, HL
forget_left_behind:
        ld (.plot+1),de
        ld (.length+1),bc
        push bc
        push de
        ld hl,lasting_referrers
.run:   ld a,(hl)
        or a
        jr z,.done
        ld b,a
        inc hl
        ld c,(hl)
        inc hl
        ld a,(hl)
        inc hl
        push hl
        ld h,(hl)
        ld l,a
.word:  push hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
.plot:  ld de,0
        or a
        sbc hl,de
.length:
        ld de,0
        or a
        sbc hl,de
        pop hl
        ld d,0
        jr nc,.next
        ld (hl),d
        inc hl
        ld (hl),d
        dec hl
.next:  ld e,c
        add hl,de
        djnz .word
        pop hl
        inc hl
        jr .run
.done:  pop de
        pop bc
        ret
