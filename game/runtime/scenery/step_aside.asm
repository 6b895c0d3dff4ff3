; A traveller that is brought along may not fit where the one that took the exit comes in.

        order 270
        export step_out_of_walls,body_probe

        on follower_placed
        jp step_out_of_walls
        endon

; Moves it to the nearest cell in which it does, if it has to and there is one. The compiler writes
; `is_in_a_wall`, which sets the carry and uses A, BC, DE and HL.
;   in:     IX = the traveller, IY = its kind
;   uses:   A, BC, DE, HL
step_out_of_walls:
        call is_in_a_wall
        ret nc
        ld e,(ix+X)
        ld d,(ix+Y)
        ld (.start+1),de
        ld (.best+1),de
        ld a,255
        ld (.least+1),a
        ld a,(iy+KIND_LIMITS+2)
.row:   ld (ix+Y),a
        ld a,(iy+KIND_LIMITS)
.cell:  ld (ix+X),a
        call .consider
        ld a,(ix+X)
        add a,8
        jr c,.next_row
        cp (iy+KIND_LIMITS+1)
        jr c,.cell
        jr z,.cell
.next_row:
        ld a,(ix+Y)
        add a,8
        cp (iy+KIND_LIMITS+3)
        jr c,.row
        jr z,.row
.best:  ld de,0
        ld (ix+X),e
        ld (ix+Y),d
        ret
.consider:
        ld e,(ix+X)
        ld d,(ix+Y)
.start: ld bc,0
        call sides
        ld a,b
        add a,c
        rra
.least: cp 0
        ret nc
        push af
        call is_in_a_wall
        pop bc
        ret c
        ld a,b
        ld (.least+1),a
        ld e,(ix+X)
        ld d,(ix+Y)
        ld (.best+1),de
        ret

; Is anything that `row` finds under the body of the actor in IX?
;   out:    carry if so
;   uses:   A, BC, DE, HL
body_probe macro width,height,row
        ld a,(ix+X)
        sub width/2
        ld e,a
        ld a,(ix+Y)
        sub height/2
        ld d,a
        ld b,height
.line:  push bc
        push de
        ld b,width
        call row
        pop de
        pop bc
        ret c
        inc d
        djnz .line
        ret
        endm
