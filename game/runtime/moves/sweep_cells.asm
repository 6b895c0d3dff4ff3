; Moving among cells. Most steps leave the body's leading edge in its cell, and need no probe.

        order 112
        export walker

; A `cell_sweeper` can be entered at these offsets, for a step that goes only one way.
;   in:     B = the pixels, C = D = 0
SWEEP_LEFT equ 13
SWEEP_RIGHT equ 34
SWEEP_UP equ 61
SWEEP_DOWN equ 79

; Takes a step along the actor's heading with a `cell_sweeper`.
;   in:     A = its HEADING, B = the pixels, C = 0
;   out:    A = the bumps
;   uses:   everything but IX
walker  macro mover
        ld d,c
        dec a
        jp z,mover+SWEEP_RIGHT
        dec a
        jp z,mover+SWEEP_LEFT
        sub 2
        jp z,mover+SWEEP_DOWN
        sub 4
        jp z,mover+SWEEP_UP
        add a,8
        ret z
        call step_of_heading
        jp mover
        endm

; C gathers the bumps, B is what is left to go on one axis, and L the coordinate on it.
cell_sweeper macro width,height,across,up,down
.start: ld c,0
        ld a,e
        or a
        jr z,.on_y
        ld b,a
        jp p,.right
        neg
        ld b,a
.left:  back_in_cell X,width,.far_left
        ld a,d
        or a
        ret z
        jr .y_step
.right: forward_in_cell X,width,.far_right
.on_y:  ld a,d
        or a
        ret z
.y_step:
        ld b,a
        jp p,.down
        neg
        ld b,a
.up:    back_in_cell Y,height,.far_up
        ld a,c
        ret
.down:  forward_in_cell Y,height,.far_down
        ld a,c
        ret

.far_left:
        back_a_cell X,width,AREA_LEFT,.column,.left
        ld c,%0010
        jr .bumped_on_x
.far_right:
        forward_a_cell X,width,AREA_RIGHT,.column,.right
        inc c
.bumped_on_x:
        ld a,d
        or a
        jp nz,.y_step
        ld a,c
        ret
.far_up:
        back_a_cell Y,height,AREA_TOP,.row_above,.up
        ld a,c
        or %1000
        ret
.far_down:
        forward_a_cell Y,height,AREA_BOTTOM,.row_below,.down
        ld a,c
        or %0100
        ret

.column:
        spend_unit
        push bc
        push de
        column_of_body height
        call across
        pop de
        pop bc
        ret
.row_above:
        ld hl,up
        jr .row
.row_below:
        ld hl,down
.row:   spend CLOCK_UNIT
        push bc
        row_of_body width
        call call_hl
        pop bc
        ret
        assert .left-.start = SWEEP_LEFT && .right-.start = SWEEP_RIGHT
        assert .up-.start = SWEEP_UP && .down-.start = SWEEP_DOWN
        endm

; Takes the step if the leading edge stays in its cell. Otherwise it jumps to `far`, with A = what
; is left to go once the edge is in the next cell.
forward_in_cell macro axis,size,far
        ld l,(ix+axis)
        ld a,l
        add a,(size-1)/2
        or 255-7
        add a,b
        jp c,far
        ld a,l
        add a,b
        ld (ix+axis),a
        endm

; The same, but A is complemented.
back_in_cell macro axis,size,far
        ld l,(ix+axis)
        ld a,l
        sub size/2
        and 7
        sub b
        jr c,far
        ld a,l
        sub b
        ld (ix+axis),a
        endm

; Takes the leading edge to the end of its cell. If the next is free it goes into that, and on to
; `again`. Otherwise it has bumped, and the code after this runs.
forward_a_cell macro axis,size,last,probe,again
        ld b,a
        ld a,l
        add a,(size-1)/2
        cp last
        jr nc,.bump             ; it may have been put beyond the edge
        or 7
        ld e,a
        sub (size-1)/2
        ld (ix+axis),a
        ld a,last-1
        cp e
        inc e
        call nc,probe
        jr c,.bump
        inc (ix+axis)
        jp again
.bump:
        endm

back_a_cell macro axis,size,first,probe,again
        cpl
        ld b,a
        ld a,l
        sub size/2
        cp first+1
        jr c,.bump
        and 255-7
        ld e,a
        add a,size/2
        ld (ix+axis),a
        ld a,e
        cp first+1
        dec e
        call nc,probe
        jr c,.bump
        dec (ix+axis)
        jp again
.bump:
        endm
