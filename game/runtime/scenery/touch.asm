; `on touch`.

        order 310
        export touch_under

; Runs a routine for each cell under the actor's body whose tile somebody has a handler for. The
; routine is given the tile in A, and sets the carry to stop the search. Asking for a room stops
; it too, so that two cells of spikes do not cost two lives.
;   in:     B and C = the height and the width of the body, HL = the routine
;   out:    carry if the search was stopped
;   uses:   everything but IX
touch_under:
        call cells_of_body

;   in:     D = the first row, E = the first column, B = rows, C = columns
;   out:    carry if the search was stopped
;   uses:   everything but IX
touch_cells:
        iflinked touch_once
        ld a,b
        ld (rows_to_touch),a
.rows_known:
        endif
        call cell_in_row
        ld hl,CELL_FLAGS
        add hl,de
.row:   ld e,c
        ld d,l
.cell:  ld a,(hl)
        and HAS_ON_TOUCH
        call nz,.touch
        ret c
        inc l
        dec e
        jr nz,.cell
        ld l,d
        ld de,32
        add hl,de
        djnz .row
        or a
        ret
.touch:
        iflinked touch_once
        call is_first_touched
        ret nc
        endif
        push bc
        push de
        push hl
        ld de,-CELL_FLAGS & $FFFF
        add hl,de
        ex de,hl
        call note_touched_cell
        ld hl,(touch_routine)
        call call_hl
        pop hl
        pop de
        pop bc
        ret c
        ld a,(next_room)
        add a,255
        ret

; Notes the routine, and finds those of the body's cells that are on the screen.
;   in:     as `touch_under`
;   out:    as `touch_cells` takes them
;   uses:   A, HL
cells_of_body:
        ld (touch_routine),hl
        ld h,(ix+X)
        ld l,255
        call .span
        ld e,h
        push af
        ld h,(ix+Y)
        ld l,191
        ld c,b
        call .span
        ld d,h
        ld b,a
        pop af
        ld c,a
        ret

; From the centre in H, the size in C and the screen's last pixel in L, the first cell in H and the
; number of cells in A.
.span:  ld a,c
        dec a
        srl a
        add a,h
        jr c,.last_known
        cp l
        jr nc,.last_known
        ld l,a
.last_known:
        ld a,h
        srl c
        sub c
        jr nc,.first_known
        xor a
.first_known:
        take_eighth
        ld h,a
        ld a,l
        take_eighth
        sub h
        inc a
        ret

        reserve touch_routine,2
