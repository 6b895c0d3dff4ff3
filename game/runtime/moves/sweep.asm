; Moving where the scenery blocks too. A body goes a pixel at a time, and the row or the column
; that it is about to enter is probed. `grain` is 7 if only whole cells block, and otherwise 0.

        order 110
        export sweeper

; The mover of a body of this size.
sweeper macro width,height,grain,across,up,down
        ld c,0
        ld a,e
        or a
        jr z,.on_y
        push de
        sweep X,width,AREA_LEFT,AREA_RIGHT,grain,.column,.column,0
        pop de
.on_y:  ld a,d
        or a
        jr z,.done
        sweep Y,height,AREA_TOP,AREA_BOTTOM,grain,.row_below,.row_above,2
.done:  ld a,c
        ret
.column:
        ld a,(ix+Y)
        sub height/2
        ld d,a
        ld b,height
        jp across
.row_above:
        call .row
        jp up
.row_below:
        call .row
        jp down
.row:   ld d,e
        ld a,(ix+X)
        sub width/2
        ld e,a
        ld b,width
        ret
        endm

;   in:     A = the step, with its sign in the flags
;   out:    a bump adds its bit to C
;   uses:   A, B, DE, HL
sweep   macro axis,size,first,last,grain,probe_forward,probe_back,first_bit
        ld b,a
        jp m,.backwards
        if grain
        ld a,(ix+axis)          ; most steps leave the leading edge in its cell
        add a,(size-1)/2
        or 255-grain
        add a,b
        jr nc,.all_at_once
        endif
.forward:
        ld a,(ix+axis)
        add a,(size-1)/2
        cp last
        jr nc,.bump_forward
        inc a
        ld e,a
        and grain
        jr nz,.step_forward
        push bc
        call probe_forward
        pop bc
        jr c,.bump_forward
.step_forward:
        inc (ix+axis)
        djnz .forward
        jr .done
.bump_forward:
        set first_bit,c
        jr .done
        if grain
.all_at_once:
        ld a,(ix+axis)
        add a,b
        ld (ix+axis),a
        jr .done
        endif
.backwards:
        if grain
        ld a,(ix+axis)
        sub size/2
        and grain
        add a,b
        jr c,.all_at_once
        endif
.back:  ld a,(ix+axis)
        sub size/2
        cp first+1
        jr c,.bump_back
        ld e,a
        dec e
        and grain
        jr nz,.step_back
        push bc
        call probe_back
        pop bc
        jr c,.bump_back
.step_back:
        dec (ix+axis)
        inc b
        jr nz,.back
        jr .done
.bump_back:
        set first_bit+1,c
.done:
        endm
