; Frames that have a step of the plan for each of the eight places in a byte. Such a step pops the
; address of its top left byte, and then its ink if it has one.
;
; The routine of such a frame is a call of its shape's planner. A table follows the call: for each
; value of the lowest three bits of X, the eraser and the step.

        order 40
        export frame_planner,clipping_planner

; A planner. The steps leave out the `empty_rows` at the frame's top.
frame_planner macro width,height,empty_rows
        ld a,(bc)
        sub (height/2-empty_rows) & 255
        ld l,a
        dec bc
        ld a,(bc)
        sub width/2
        jp plan_shifted
        endm

; The same for a frame that an edge of the play area may cut. `is_inked` is 1 if its ink is pushed.
clipping_planner macro width,height,empty_rows,is_inked
        if width < 3 || height < 3
        ld hl,FLAGS-Y           ; so small a frame fits even on the edge, where a roamer's X stops
        add hl,bc
        bit OUTSIDE,(hl)
        jr nz,.cut
        endif
        ld a,(bc)
        sub (height/2-empty_rows) & 255
        ld l,a
        carry_if_within AREA_TOP+empty_rows,AREA_BOTTOM+1-height+empty_rows
        jr nc,.cut
        dec bc
        ld a,(bc)
        sub width/2
        if AREA_LEFT > 0
        ld h,a
        endif
        carry_if_within AREA_LEFT,AREA_RIGHT+1-width
        if AREA_LEFT > 0
        ld a,h
        endif
        jp c,plan_shifted
        inc bc
.cut:   rept 1+is_inked
        pop hl
        endr
        jp plan_clipped
        endm

; It changes A only if `least` is above 0.
carry_if_within macro least,most
        if least > 0
        sub least
        endif
        if most-least < 255
        cp most-least+1
        else
        scf
        endif
        endm

; Plans the step for the frame's shift, and logs its eraser.
;   in:     L = top, A = left, BC = the address of the actor's X, DE = the log, (SP) = the table
;   out:    DE after the entry
;   uses:   A, BC, HL
plan_shifted:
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
        ld a,h
        ld (de),a
        inc de
        ex (sp),hl
        ld a,(bc)
        and 7
        add a,a
        add a,a
        add a,l
        ld l,a
        jr c,.next_page
.entry: ldi
        ldi
        default step_found      ; HL = its address in the table
        ld c,(hl)
        inc hl
        ld b,(hl)
        push bc
        enddefault
        if !COUNTS_PLANNERS
        spend_unit              ; with what `plan_next` leaves over
        endif
        jp (ix)
.next_page:
        inc h
        jr .entry

        assert X = Y-1
