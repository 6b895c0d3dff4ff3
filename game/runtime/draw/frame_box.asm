; Where an actor's frame is.

        order 90

; The part of the frame that is inside the play area. It notes the low bytes of the whole frame's
; left and top in (frame_corner).
;   in:     HL = the address of the actor's SPRITE
;   out:    carry if there is none; or else D = top, E = left, B = lines, C = pixels across,
;           and IY = the frame
;   uses:   A, HL
frame_box:
        push hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld iyl,e
        ld iyh,d
        ld c,(iy+FRAME_WIDTH)
        ld b,(iy+FRAME_HEIGHT)
        clear_of_edges c,e,AREA_LEFT,AREA_RIGHT,.cut
        inc hl
        clear_of_edges b,d,AREA_TOP,AREA_BOTTOM,.cut
        ld (frame_corner),de
        pop hl
        or a
        ret
.cut:   pop hl
        inc hl
        iflinked beyond
        ld de,-SPRITE-1
        add hl,de
        call true_place
        jr .known
        endif
        inc hl
        ld e,(hl)
        inc hl
        ld l,(hl)
        ld d,0
        ld h,d
.known: ld b,0
        ld c,(iy+FRAME_HEIGHT)
        srl c
        or a
        sbc hl,bc
        ld (frame_top),hl
        ex de,hl
        ld c,(iy+FRAME_WIDTH)
        srl c
        or a
        sbc hl,bc
        ld a,l
        ld (frame_corner),a
        ld a,(iy+FRAME_WIDTH)
        ld de,AREA_RIGHT*256+AREA_LEFT
        call clip_span
        ret c
        ld h,a
        push hl
        ld hl,(frame_top)
        ld a,(iy+FRAME_HEIGHT)
        ld de,AREA_BOTTOM*256+AREA_TOP
        call clip_span
        pop de
        ld b,a
        ld c,d
        ld d,l
        ret

; Loads `first` with the start of a size that is centred on (HL), if it does not reach the edges.
clear_of_edges macro size,first,near_edge,far_edge,otherwise
        ld a,size
        srl a
        cpl
        add a,(hl)
        jr nc,otherwise
        if near_edge > 0
        cp near_edge
        jr c,otherwise
        endif
        inc a
        ld first,a
        add a,size
        jr c,otherwise
        if far_edge < 255
        cp far_edge+1
        jr nc,otherwise
        endif
        endm

        assert X = SPRITE+2 && Y = X+1
        reserve frame_corner,3
frame_top equ frame_corner+1
