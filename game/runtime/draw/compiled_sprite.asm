; Sprites that are compiled to code, once for each of the eight places in a byte. Such code takes
;   in:     HL = its top left byte, B = the lines left in that cell

; A sprite's routine. Its table follows: for each shift, the eraser and the code.
compiled_sprite macro width,height,least_t_states
        spend least_t_states+480
        ld a,b
        sub height/2
        ld b,a
        ld a,c
        sub width/2
        ld hl,.table
        jp draw_compiled
.table:
        endm

; Logs the sprite and jumps to its code.
;   in:     B = top, A = left, HL = the table, DE = the log
draw_compiled:
        ld c,a
        and 7
        add a,a
        add a,a
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,c
        rrca
        rrca
        rrca
        and 31
        ld c,h                  ; high enough that `ldi` does not borrow from B
        ldi
        ldi
        ld c,(hl)
        inc hl
        ld h,(hl)
        ld l,c
        push hl
        ld l,b
        ld h,high LINE_TABLE
        or (hl)
        inc h
        ld h,(hl)
        ld l,a
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (log_end),hl
        ex de,hl
        onto_canvas h
        ld a,b
        cpl
        and 7
        inc a
        ld b,a
        ret
