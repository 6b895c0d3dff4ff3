; Takes the next step of a template. Call it once a tick, and keep HL for the next call.
;   in:     HL = the next step (at first, the template's label), D = y, E = x
;           C = 0, plus 1 to mirror left for right, plus 2 to flip up for down
;   out:    Z set if the template has ended; otherwise HL, D and E have moved on
;   uses:   A, B
; A step is one byte, with dy+8 in the high four bits and dx+8 in the low. A step of more than
; 7 pixels is a 1, and then dx and dy as signed bytes. A 0 ends the table.
play_step:
        ld a,(hl)
        or a
        ret z
        dec a
        jr z,play_long_step
        ld a,(hl)
        and 15
        sub 8
        ld b,a
        ld a,(hl)
        rrca
        rrca
        rrca
        rrca
        and 15
        sub 8
play_move:                      ; A = dy, B = dx
        inc hl
        bit 1,c
        jr z,play_unflipped
        neg
play_unflipped:
        add a,d
        ld d,a
        ld a,b
        bit 0,c
        jr z,play_unmirrored
        neg
play_unmirrored:
        add a,e
        ld e,a
        or 1
        ret
play_long_step:
        inc hl
        ld b,(hl)
        inc hl
        ld a,(hl)
        jr play_move
