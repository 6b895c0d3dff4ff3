; The sprites in order from the top of the screen, which is the order in which the beam leaves
; them. It also puts the lower of two in front. Each entry is the address of an actor's Y.

; Empties the order, and the log of what is on the screen.
;   uses:   A, HL
forget_sprites:
        ld hl,below_all
        ld (draw_order),hl
        ld hl,draw_order
        ld (draw_order_end),hl
        ld hl,(newer_log)
        ld (hl),END_OF_SPRITES
        ret

; Adds the actor to the order, if it has a sprite.
;   in:     IX = the actor
;   uses:   A, DE, HL
show_actor:
        ld a,(ix+SPRITE+1)
        or a
        ret z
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
        ld (draw_order_end),hl
        ld (hl),low below_all
        inc hl
        ld (hl),high below_all
        ret

; An insertion sort, as little changes from one tick to the next. Equals keep their order.
;   uses:   A, BC, DE, HL
sort_sprites:
        ld hl,draw_order
        ld c,0                  ; the lowest line so far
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
        jp .next

END_OF_SPRITES equ 255

; Two stand-ins for sprites, which stop a walk through the order at either end.
above_all:
        db 0
below_all:
        db END_OF_SPRITES

draw_order_end:
        dw 0
        dw above_all
draw_order:
        ds 2*MOST_SPRITES+2
