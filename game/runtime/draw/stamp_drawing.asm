; Putting a stamp on the scenery, and taking it off.

        order 200

; Paints a stamp's cells again, and the other stamps that are on them.
;   in:     IX = the stamp
;   uses:   everything but IX
rub_stamp:
        ld (ix+SPRITE+1),0
        call box_of_stamp
        call repaint_cells
        call box_of_stamp

; Draws again the stamps that are on some cells which have been painted.
;   in:     D = the first row, E = the first column, B = rows, C = columns
;   uses:   everything but IX
mend_stamps:
        push ix
        spend 52*STAMP_COUNT+140
        ld (.corner),de
        ld (.size),bc
        ld a,c
        add a,WIDEST_STAMP-1
        ld (.near+1),a
        ld a,b
        add a,(SPRITE_ABOVE+SPRITE_BELOW+6)/8
        ld (.near_row+1),a
        ld a,d
        add a,b
        dec a
        ld (.last_row+1),a
        ld a,e
        add a,c
        dec a
        ld c,a                  ; the last column
        ld hl,stamps+STAMP_COLUMN
        ld de,STAMP_BYTES
        ld b,STAMP_COUNT
.each:  ld a,c
        sub (hl)
.near:  cp 0
        call c,.consider
        add hl,de
        djnz .each
        pop ix
        ret
.consider:
        inc hl
.last_row:
        ld a,0
        sub (hl)
        dec hl
.near_row:
        cp 0
        ret nc
        push bc
        push hl
        ld de,(.corner)
        ld bc,(.size)
        ld a,e
        sub (hl)
        ld e,a
        inc hl
        ld a,d
        sub (hl)
        ld d,a
        inc hl
        ld a,e
        call .meets
        jr nc,.done
        inc hl
        ld a,d
        ld c,b
        call .meets
        jr nc,.done
        push hl
        pop ix
        ld de,-STAMP_ROWS
        add ix,de
        ld a,(ix+SPRITE+1)
        or a
        jr z,.done
        ld hl,stamps_to_change
        dec (hl)
        call draw_stamp
.done:  pop hl
        pop bc
        ld de,STAMP_BYTES
        ret
; Sets the carry if C cells, from A after a stamp's first, meet the (HL) that it has.
.meets: cp (hl)
        ret c
        neg
        cp c
        ret
.corner:
        dw 0
.size:  dw 0

; Draws a stamp on the scenery, and notes its cells.
;   in:     IX = the stamp
;   uses:   everything but IX
draw_stamp:
        spend 1140
        call .sprite_field
        call frame_box
        call cell_span_of_box
        ld (ix+STAMP_COLUMN),e
        ld (ix+STAMP_ROW),d
        ld (ix+STAMP_COLUMNS),c
        ld (ix+STAMP_ROWS),b
        call mark_cells
        hook stamp_marked
        ld a,high (SCENERY^SCREEN)
        ld (canvas),a
        push ix
        ld bc,Y
        add ix,bc
        ld c,ixl
        ld b,ixh
        ld de,unread_log
        ld ix,do_nothing        ; so the step is taken as soon as it is planned
        call .frame
        pop ix
        xor a
        ld (canvas),a
        hook stamp_drawn        ; IX = the stamp
        ret
.frame: jp (iy)
.sprite_field:
        push ix
        pop hl
        inc hl
        inc hl
        ret

;   in:     IX = a stamp
;   out:    D = its first row, E = its first column, B = rows, C = columns
box_of_stamp:
        ld e,(ix+STAMP_COLUMN)
        ld d,(ix+STAMP_ROW)
        ld c,(ix+STAMP_COLUMNS)
        ld b,(ix+STAMP_ROWS)
        ret

        assert SPRITE = 2 && STAMP_ROW = STAMP_COLUMN+1
        assert STAMP_COLUMNS = STAMP_ROW+1 && STAMP_ROWS = STAMP_COLUMNS+1
        reserve canvas,1
        reserve unread_log,5
