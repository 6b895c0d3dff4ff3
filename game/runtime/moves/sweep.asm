; Moving where the scenery blocks too. The row or the column that a body is about to enter is
; probed. `grain` is 7 if only whole cells block, and otherwise 0.

        order 110
        export sweeper

; The mover of a body of this size.
sweeper macro width,height,grain,across,up,down
        if grain
        cell_sweeper width,height,across,up,down
        else
        pixel_sweeper width,height,across,up,down
        endif
        endm

; It goes a pixel at a time.
pixel_sweeper macro width,height,across,up,down
        ld c,0
        ld a,e
        or a
        jr z,.on_y
        push de
        sweep_pixels X,width,AREA_LEFT,AREA_RIGHT,.column,.column,0
        pop de
.on_y:  ld a,d
        or a
        jr z,.done
        sweep_pixels Y,height,AREA_TOP,AREA_BOTTOM,.row_below,.row_above,2
.done:  ld a,c
        ret
.column:
        column_of_body height
        jp across
.row_above:
        call .row
        jp up
.row_below:
        call .row
        jp down
.row:   row_of_body width
        ret
        endm

; What a probe takes, for the body's height at the x in E.
column_of_body macro height
        ld a,(ix+Y)
        sub height/2
        ld d,a
        ld b,height
        endm

; The same for its width at the y in E.
row_of_body macro width
        ld d,e
        ld a,(ix+X)
        sub width/2
        ld e,a
        ld b,width
        endm

;   in:     A = the step, with its sign in the flags
;   out:    a bump adds its bit to C
;   uses:   A, B, DE, HL
sweep_pixels macro axis,size,first,last,probe_forward,probe_back,first_bit
        ld b,a
        jp m,.back
.forward:
        ld a,(ix+axis)
        add a,(size-1)/2
        cp last
        jr nc,.bump_forward
        inc a
        ld e,a
        push bc
        call probe_forward
        pop bc
        jr c,.bump_forward
        inc (ix+axis)
        djnz .forward
        jr .done
.bump_forward:
        set first_bit,c
        jr .done
.back:  ld a,(ix+axis)
        sub size/2
        cp first+1
        jr c,.bump_back
        ld e,a
        dec e
        push bc
        call probe_back
        pop bc
        jr c,.bump_back
        dec (ix+axis)
        inc b
        jr nz,.back
        jr .done
.bump_back:
        set first_bit+1,c
.done:
        endm
