; Moving an actor that can leave the play area.

        order 130
        export roamer

; A step this short, from at least this far inside, is left to the mover of an actor that cannot.
SHORT_STEP equ 8

; The mover of a body of this size. `wide` and `tall` take in its sprites too.
roamer  macro width,height,wide,tall,wraps,grain,across,up,down,inside
        spend_unit
        well_inside e,X,AREA_LEFT+width/2,AREA_RIGHT-(width-1)/2,.near_edge
        well_inside d,Y,AREA_TOP+height/2,AREA_BOTTOM-(height-1)/2,.near_edge
        jp inside
.near_edge:
        ld iy,.ways
        jp roam
.ways:  ways width,wide,AREA_LEFT,AREA_RIGHT,height,AREA_TOP,AREA_BOTTOM,wraps,grain,across,across,1
        ways height,tall,AREA_TOP,AREA_BOTTOM,width,AREA_LEFT,AREA_RIGHT,wraps,grain,down,up,4
        assert $-.ways = 4*WAY_BYTES
        endm

well_inside macro step,axis,least,most,otherwise
        if most-(least) < 2*SHORT_STEP
        jr otherwise
        else
        ld a,step
        add a,SHORT_STEP
        cp 2*SHORT_STEP+1
        jr nc,otherwise
        ld a,(ix+axis)
        sub least+SHORT_STEP
        cp most-(least)-2*SHORT_STEP+1
        jr nc,otherwise
        endif
        endm

; What is known of going one way.
WAY_STEP equ 0
WAY_LEAD equ 2                  ; from the centre to the body's leading edge
WAY_END equ 4                   ; where it jumps from
WAY_RESTART equ 6               ; and to
WAY_PROBE equ 8
WAY_GRAIN equ 10
WAY_PHASE equ 11                ; of a cell's first pixel on this way
WAY_BIT equ 12
WAY_FIRST equ 13                ; the area's limits along the way
WAY_LAST equ 14
WAY_BREADTH equ 15              ; the body's size across the way, and the area's limits on that axis
WAY_SIDES equ 16
WAY_BYTES equ 18

; An actor that does not wrap stops this far out.
FURTHEST equ 30000

ways    macro size,extent,first,last,breadth,near_side,far_side,wraps,grain,forward,back,first_bit
        dw 1,(size-1)/2
        if wraps
        dw last+extent/2+1,first-(extent-1)/2-1
        else
        dw FURTHEST,FURTHEST-1
        endif
        dw forward
        db grain,0,first_bit,first,last,breadth,near_side,far_side
        dw -1,-(size/2)
        if wraps
        dw first-(extent-1)/2-1,last+extent/2+1
        else
        dw -FURTHEST,1-FURTHEST
        endif
        dw back
        db grain,grain,2*first_bit,first,last,breadth,near_side,far_side
        endm

; The mover of an actor that is near an edge, or beyond it.
;   in:     D = y, E = x, IY = the four ways
;   out:    A = the bumps
;   uses:   everything but IX
roam:   bit OUTSIDE,(ix+FLAGS)
        jr nz,.start
        set SEEN,(ix+FLAGS)
.start: spend 850
        xor a
        ld (roam_bumps),a
        push de
        push ix
        pop hl
        ld a,e
        ex af,af'
        call true_place
        ex af,af'
        ex de,hl
        call roam_along
        pop af
        ld bc,2*WAY_BYTES
        add iy,bc
        ex de,hl
        call roam_along
        call set_true_place
        ld a,(roam_bumps)
        ret

;   in:     A = the step, HL = the place on this axis, DE = that on the other, IY = two ways
;   out:    HL
;   uses:   A, BC
roam_along:
        or a
        ret z
        push iy
        push de
        jp p,.pixels
        neg
        ld bc,WAY_BYTES
        add iy,bc
.pixels:
        push af
        push hl
        ex de,hl
        ld a,(iy+WAY_BREADTH)
        ld c,a
        ld b,0
        srl c
        or a
        sbc hl,bc
        ld e,(iy+WAY_SIDES)
        ld d,(iy+WAY_SIDES+1)
        call clip_span
        ld h,a
        jr nc,.span
        ld h,0
.span:  ld (roam_span),hl
        pop hl
        pop bc
.pixel: push hl
        ld a,l
        cp (iy+WAY_END)
        jr nz,.step
        ld a,h
        cp (iy+WAY_END+1)
        jr nz,.step
        ld l,(iy+WAY_RESTART)
        ld h,(iy+WAY_RESTART+1)
.step:  ld e,(iy+WAY_STEP)
        ld d,(iy+WAY_STEP+1)
        add hl,de
        push bc
        push hl
        call way_is_blocked
        pop hl
        pop bc
        pop de
        jr c,.bump
        djnz .pixel
        jr .done
.bump:  ex de,hl
        ld a,(roam_bumps)
        or (iy+WAY_BIT)
        ld (roam_bumps),a
.done:  pop de
        pop iy
        ret

;   in:     HL = where the centre would be
;   out:    carry if the body's leading edge would be in something
;   uses:   A, BC, DE, HL
way_is_blocked:
        ld e,(iy+WAY_LEAD)
        ld d,(iy+WAY_LEAD+1)
        add hl,de
        ld a,h
        or a
        ret nz
        ld a,l
        and (iy+WAY_GRAIN)
        xor (iy+WAY_PHASE)
        ret nz
        ld a,l
        cp (iy+WAY_FIRST)
        ccf
        ret nc
        ld a,(iy+WAY_LAST)
        cp l
        ccf
        ret nc
        ld bc,(roam_span)
        ld a,b
        or a
        ret z
        ld d,c
        ld e,l
        ld a,(iy+WAY_BIT)
        cp 4
        jr c,.probe
        ld d,l
        ld e,c
.probe: ld l,(iy+WAY_PROBE)
        ld h,(iy+WAY_PROBE+1)
        jp (hl)

        reserve roam_bumps,1
        reserve roam_span,2     ; the first pixel of the body's leading edge, and how many
