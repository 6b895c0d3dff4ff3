; A tick whose sprites cannot be erased and drawn between two visits of the beam. Nothing is erased.
; The cells that the sprites will cover are saved, and the sprites are drawn on the scenery. Those
; cells and the ones that were covered are then copied to the screen, and the scenery is put back.
; So each byte of the screen goes straight from the old picture to the new.

        order 70
        export compose_tick

        on first_frame,30
        ld (was_composed),a
        endon

        on plan_start,5
        ld hl,was_composed
        srl (hl)
        endon

        on early_plan
        jp p,compose_if_too_slow
        endon

        on plan_too_slow
        call compose_if_too_slow
        endon

; Each map has a bit for each cell of the screen.
MAP_BYTES equ 96
COVERED_CELLS equ CELL_MAPS
CELLS_TO_SHOW equ CELL_MAPS+128

; Returns only if the plan would fit, were it to start with its frame.
;   uses:   everything
compose_if_too_slow:
        ld a,NEUTRAL_PAIRS
        ld c,0
        call latest_start
        ret nc

; Drops the plan, brings the screen up to date, and returns from `draw_sprites`.
;   uses:   everything
compose_tick:
        ld sp,stack+STACK_BYTES-2
        call map_cells
        ld hl,save_cell
        call each_covered_cell
        call draw_on_scenery
        ld hl,frames_until_due
        ld a,(hl)
        dec a
        jp p,.show
        call tick_is_late
        inc (hl)                ; only at an interrupt is it known where the beam is
.show:  call wait_for_frame
        ld ixl,0
        ld de,CELLS_TO_SHOW
        ld hl,show_cell
        call each_cell
        ld hl,was_composed
        ld a,(hl)
        ld (hl),2
        or a
        call z,erase_logged_sprites
        call lose_track_of_beam
        ld hl,restore_cell

; The same as `each_cell`, for COVERED_CELLS and with no waiting.
each_covered_cell:
        ld ixl,255
        ld de,COVERED_CELLS

; Calls a routine for each cell of a map, from the top, when the beam has left it.
;   in:     DE = the map, HL = the routine, IXL as `wait_for_beam` gives it
;   uses:   everything
; The routine has HL = the cell on the scenery, B = the page of its attribute, and DE = what the last
; left there, at first SAVED_CELLS. It keeps BC and HL.
each_cell:
        ld (.visit+1),hl
        ex de,hl
        ld de,SAVED_CELLS
        ld b,MAP_BYTES
        xor a
.byte:  or (hl)
        call nz,.eight_cells
        inc l
        djnz .byte
        ret
.eight_cells:
        push bc
        push hl
        ld c,a
        ld a,l
        add a,a
        or 7
        cp ixl
        call nc,wait_for_beam
        ld a,l
        rlca
        rlca
        rlca
        ld h,a
        and %11111000
        ld l,a
        ld a,h
        and 3
        ld h,a
        add a,high SCENERY_COLOURS
        ld b,a
        ld a,h
        add a,a
        add a,a
        add a,a
        or high SCENERY
        ld h,a
.bit:   sla c
.visit: call c,0
        inc l
        ld a,c
        or a
        jr nz,.bit
        pop hl
        pop bc
        ret

save_cell:
        push hl
        rept 9,line
        ld a,(hl)
        ld (de),a
        inc de
        next_of_cell line
        endr
        pop hl
        ret

restore_cell:
        push hl
        rept 9,line
        ld a,(de)
        ld (hl),a
        inc de
        next_of_cell line
        endr
        pop hl
        ret

; Goes on to a cell's next line, and from the last to its attribute.
next_of_cell macro line
        if line < 7
        inc h
        endif
        if line = 7
        ld h,b
        endif
        endm

show_cell:
        spend 285
        push hl
        ld a,h
        xor high (SCENERY^SCREEN)
        ld d,a
        ld e,l
        rept 8,line
        ld a,(hl)
        ld (de),a
        if line < 7
        inc h
        inc d
        endif
        endr
        ld h,b
        ld a,b
        xor high (SCENERY^SCREEN)
        ld d,a
        ld a,(hl)
        ld (de),a
        iflinked veil
        call veil_cell
        endif
        pop hl
        ret

; Fills in both maps.
;   uses:   everything
map_cells:
        ld a,(was_composed)
        or a
        call z,uncover_cells
        iflinked dots
        call cover_old_dots
        endif
        ld hl,COVERED_CELLS
        ld de,CELLS_TO_SHOW
        ld bc,MAP_BYTES
        ldir
        call uncover_cells
        iflinked dots
        call cover_new_dots
        endif
        ld hl,draw_order
.sprite:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,(de)
        inc a
        jr z,.merge
        push hl
        ld hl,SPRITE-Y
        add hl,de
        call frame_box
        call nc,cover_box
        pop hl
        jr .sprite
.merge: ld hl,CELLS_TO_SHOW
        ld de,COVERED_CELLS
        ld b,MAP_BYTES
.byte:  ld a,(de)
        or (hl)
        iflinked changed_cells
        ex de,hl
        ld h,high CHANGED_CELLS
        or (hl)
        ld (hl),0
        ld h,d
        ex de,hl
        endif
        ld (hl),a
        inc l
        inc e
        djnz .byte
        iflinked changed_cells
        ld hl,CHANGED_CELLS+BAND_NOTES
.note:  ld (hl),b
        inc l
        jr nz,.note
        endif
        ret

;   uses:   BC, DE, HL
uncover_cells:
        ld hl,COVERED_CELLS
        ld de,COVERED_CELLS+1
        ld bc,MAP_BYTES-1
        ld (hl),b
        ldir
        ret

; Adds the cells of a box to COVERED_CELLS.
;   in:     D = top, E = left, B = lines, C = pixels across, up to 64
;   uses:   A, BC, DE, HL
cover_box:
        call cell_span_of_box

; The same, with D = the first row, E = the first column, B = rows, C = columns.
cover_cells:
        ld a,e
        take_eighth
        add a,d
        add a,d
        add a,d
        add a,d
        ld l,a
        ld h,high COVERED_CELLS
        bits_of_columns
.row:   ld a,(hl)
        or d
        ld (hl),a
        inc l
        ld a,(hl)
        or e
        ld (hl),a
        inc l
        inc l
        inc l
        djnz .row
        ret

; Draws the dots and the sprites, and logs the sprites as if they were on the screen.
;   uses:   everything
draw_on_scenery:
        iflinked dots
        call draw_dots_on_scenery
        endif
        call swap_line_table
        ld hl,above_all         ; which reads as an empty log
        exx
        ld de,(newer_log)
        ld hl,(draw_order_end)
        ld a,255
        call follow_inner_plan
        ld hl,(newer_log)
        jr .entry
.mend:  inc hl
        inc hl
        inc hl
        ld a,(hl)
        and ~high (SCENERY^SCREEN) & 255
        ld (hl),a
        inc hl
        inc hl
        inc hl
.entry: ld a,(hl)
        or a
        jr nz,.mend

; Turns LINE_TABLE from the screen to the scenery, or back.
;   uses:   A, BC, HL
swap_line_table:
        ld hl,LINE_TABLE+256
        ld bc,192/2*256+high (SCENERY^SCREEN)
.pair:  rept 2
        ld a,(hl)
        xor c
        ld (hl),a
        inc l
        endr
        djnz .pair
        ret

; After a tick that was not composed, only the log knows where the sprites were.
;   uses:   everything
erase_logged_sprites:
        ld hl,(older_log)
        exx
        ld de,unread_entry
        ld hl,draw_order
        xor a

; The same as `plan_pass`, but the plan is neither judged nor held until its frame.
;   in:     A = its first IXL
follow_inner_plan:
        ld (.line+2),a
        ld bc,.made
        ld (follow_plan.judge+1),bc
        call plan_pass
        ld bc,keep_pace
        ld (follow_plan.judge+1),bc
        ret
.made:  pop hl
.line:  ld ixl,0
        ret

        assert LOG_ENTRY_BYTES = 6 && (SCREEN & (SCENERY^SCREEN)) = 0

; The maps and the saved cells go with the tables, which have all been reserved, if they fit there.
COMPOSING_PAGES equ (128+MAP_BYTES+9*MOST_COVERED_CELLS+255)/256
        if low_area+256*COMPOSING_PAGES <= VECTOR_TABLE
        reserve_pages CELL_MAPS,COMPOSING_PAGES
        else
        reserve CELL_MAPS,256*COMPOSING_PAGES+(work_area & 255)
        endif
SAVED_CELLS equ CELLS_TO_SHOW+MAP_BYTES
; It is not 0 if the last tick was.
        reserve was_composed,1
        reserve unread_entry,2
