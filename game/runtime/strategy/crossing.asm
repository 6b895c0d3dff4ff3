; An outline never crosses itself, or a tie.

        order 220

; To follow `crosses_outline`: would the same step cross a tie?
;   out:    carry if so
;   uses:   A, DE, HL, IY
crosses_tie:
        ld a,(outline_ties)
        or a
        ret z
        ld iy,OUTLINE_TIE
        ld l,a
        ld a,4
        jr crosses_outline.lines

; Would the step from BC to (next_corner) cross an earlier one?
;   out:    carry if so
;   uses:   A, DE, HL, IY
crosses_outline:
        ld (this_corner),bc
        ld a,(outline_corners)
        sub 3                   ; the last step ends here, and cannot be crossed
        ccf
        ret nc
        inc a
        ld iy,OUTLINE_CORNER
        ld l,a
        ld a,2
; There are L lines from IY, A bytes apart.
.lines: ld (.next+1),a
        ld a,l
        srl a
        inc a
        ld h,a
        count_work h
        ld a,(next_corner)
        ld b,c
        call .span
        ld a,l
.edge:  push af
        ld a,(iy+0)
        ld l,(iy+2)
        call is_outside_span
        jr c,.next
        push bc
        call .crosses
        pop bc
        jr c,.blocked
.next:  ld de,0
        add iy,de
        pop af
        dec a
        jr nz,.edge
        or a
        jr .done
.blocked:
        pop bc
.done:  ld bc,(this_corner)
        ret
.crosses:
        count_work 1
        ld a,(this_corner+1)
        ld b,a
        ld a,(next_corner+1)
        call .span
        ld a,(iy+1)
        ld l,(iy+3)
        call is_outside_span
        ccf
        ret nc
        count_work 6
        ld hl,this_corner
        push iy
        pop de
        call .parts
        ret nc
        ex de,hl
; Sets the carry if the line between the two places at HL has those at DE on different hands.
.parts: push de
        push hl
        call .hand
        pop hl
        pop de
        push de
        push hl
        push af
        inc de
        inc de
        call .hand
        pop bc
        pop hl
        pop de
        xor b
        add a,256-3
        ret
.hand:  ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex de,hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        jp hand_of_line
; Puts the less of A and B in C, and the greater in B.
.span:  ld c,a
        cp b
        ret c
        ld c,b
        ld b,a
        ret

        assert next_corner = this_corner+2
