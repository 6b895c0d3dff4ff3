; Frames that have a step of the plan for each of the eight places in a byte. Such a step pops the
; address of its top left byte.

        order 40
        export shifted_frame,clippable_frame

; A frame's routine. Its table follows: for each shift, the eraser and the step. They leave out the
; `empty_rows` at its top.
shifted_frame macro width,height,empty_rows
        ld a,(bc)
        sub (height/2-empty_rows) & 255
        ld l,a
        dec bc
        ld a,(bc)
        sub width/2
        ld h,a
        ld bc,.table
        jp plan_shifted
.table:
        endm

; The same for a frame that an edge of the play area may cut.
clippable_frame macro width,height,empty_rows
        if width < 3 || height < 3
        ld hl,FLAGS-Y           ; so small a frame fits even on the edge, where a roamer's X stops
        add hl,bc
        bit OUTSIDE,(hl)
        jp nz,plan_clipped
        endif
        ld a,(bc)
        sub (height/2-empty_rows) & 255
        ld l,a
        unless_within AREA_TOP+empty_rows,AREA_BOTTOM+1-height+empty_rows,plan_clipped
        dec bc
        ld a,(bc)
        sub width/2
        ld h,a
        unless_within AREA_LEFT,AREA_RIGHT+1-width,plan_clipped_from_x
        ld bc,.table
        jp plan_shifted
.table:
        endm

unless_within macro least,most,otherwise
        if least > 0
        sub least
        endif
        if most-least < 255
        cp most-least+1
        jp nc,otherwise
        endif
        endm

; Plans the step for the frame's shift, and logs its eraser.
;   in:     L = top, H = left, BC = the table, DE = the log
;   out:    DE after the entry
;   uses:   A, BC, HL
plan_shifted:
        ld a,h
        and 7
        add a,a
        add a,a
        add a,c
        ld c,a
        jr nc,.found
        inc b
.found: ld a,h
        take_eighth
        ld h,high LINE_TABLE
        or (hl)
        inc h
        ld h,(hl)
        ld l,a
        inc de
        ld (de),a
        inc de
        onto_canvas h
        push hl
        ld a,h
        ld (de),a
        inc de
        ld h,b
        ld l,c
        ldi
        ldi
        ld c,(hl)
        inc hl
        ld b,(hl)
        push bc
        spend_unit              ; with what `plan_next` leaves over
        jp (ix)

        assert X = Y-1
