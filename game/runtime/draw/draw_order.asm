; The sprites in order from the top of the screen, which is the order in which the beam leaves
; them. It also puts the lower of two in front. Each entry is the address of an actor's Y.

        order 20

; Empties the order.
;   uses:   HL
forget_order:
        ld hl,above_all
        ld (draw_order-2),hl
        ld hl,draw_order
        jr end_order_at

; Adds the actor to the order, if it is to be drawn as a sprite and is not there already.
;   in:     IX = the actor
;   uses:   A, DE, HL
join_order:
        ld a,(ix+FLAGS)
        and 1<<SHOWN|1<<IN_CELLS|1<<IN_ORDER
        cp 1<<SHOWN
        ret nz
        set IN_ORDER,(ix+FLAGS)
        push ix
        pop de
        ld hl,Y
        add hl,de
        ex de,hl
        ld hl,(draw_order_end)
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl

; Makes HL the end of the order.
;   uses:   HL
end_order_at:
        ld (draw_order_end),hl
        ld (hl),low below_all
        inc hl
        ld (hl),high below_all
        if MOST_SPRITES > 4     ; the sort stops at this, as it is out of order
        inc hl
        ld (hl),low above_all
        inc hl
        ld (hl),high above_all
        endif
        ret

; Takes out the actors that are no longer to be drawn as sprites.
;   uses:   A, BC, DE, HL
prune_order:
        ld hl,draw_order
        ld d,h
        ld e,l
.entry: ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld a,(bc)
        inc a
        jr z,.end
        push hl
        ld hl,FLAGS-Y
        add hl,bc
        ld a,(hl)
        and 1<<SHOWN|1<<IN_CELLS
        cp 1<<SHOWN
        jr z,.keep
        res IN_ORDER,(hl)
        pop hl
        jr .entry
.keep:  ex de,hl
        ld (hl),c
        inc hl
        ld (hl),b
        inc hl
        ex de,hl
        pop hl
        jr .entry
.end:   ex de,hl
        jr end_order_at

; An insertion sort, as little changes from one tick to the next. Equals keep their order.
;   uses:   A, BC, DE, HL
sort_sprites:
        ld hl,draw_order
        ld c,0                  ; the lowest line so far
        if MOST_SPRITES > 4     ; a longer and quicker way to find the next that is out of order
        ld (.stack+1),sp
.next:  ld e,c
        read_by_stack
.four:  rept 4,entry
        pop bc
        ld a,(bc)
        cp e
        ld e,a
        if entry < 3
        jr c,.stop
        endif
        endr
        jp nc,.four
.stop:  ld hl,0
        add hl,sp
.stack: ld sp,0
        ld a,c
        cp low above_all
        jr nz,.sprite
        ld a,b
        cp high above_all
        ret z
.sprite:
        if FRAMES_A_TICK > 1
        spend 285
        endif
        ld a,e
        ld d,b
        ld e,c
        else
.next:  ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,(de)
        cp c
        jr c,.too_late
        ld c,a
        inc a
        jp nz,.next
        ret
        endif
.too_late:
        push hl
        push de
        ld b,a
        inc b
        dec hl
        dec hl                  ; the gap that it leaves
.shift: dec hl
        ld d,(hl)
        dec hl
        ld e,(hl)
        inc hl
        inc hl
        ld a,(de)
        cp b
        jr c,.insert
        ld (hl),e
        inc hl
        ld (hl),d
        dec hl
        dec hl
        dec hl
        jp .shift
.insert:
        pop de
        ld (hl),e
        inc hl
        ld (hl),d
        pop hl
        if MOST_SPRITES > 4
        dec hl
        ld d,(hl)
        dec hl
        ld e,(hl)
        inc hl
        inc hl
        ld a,(de)
        ld c,a
        endif
        jp .next

; Two stand-ins for actors, which stop a walk through the order at either end.
        db 0
        dw follow_plan
        db 0
above_all:
        db 0
below_all:
        db 255
        assert FLAGS = Y-4 && SPRITE = Y-3

        reserve draw_order_end,2
        reserve order_with_ends,2*MOST_SPRITES+6
draw_order equ order_with_ends+2
