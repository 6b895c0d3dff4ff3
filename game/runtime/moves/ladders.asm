; Ladders, for actors that fall.

        order 200
        export climb_wish,hold_ladder

; Lets a wish go up or down only on a ladder, and draws the actor onto that.
;   in:     D = y, E = x, B and C = the height and the width of its body
;   out:    D = y, E = x
;   uses:   A, BC, HL
climb_wish:
        ld a,d
        or a
        ret z
        bit 7,(ix+FALL+1)       ; a jump is not cut short by holding up
        jr nz,.no_ladder
        bit 7,d
        jr nz,.within_reach
        call line_of_feet
        inc a
        call is_at_ladder
        jr c,.climb
        ld a,(ix+STANDING)
        or a
        jr nz,.no_ladder
.within_reach:
        call is_by_ladder
        jr c,.climb
.no_ladder:
        ld d,0
        ret
.climb: ld (ix+CLIMBING),1
        ld a,e
        or a
        ret nz
        push de
        call x_on_ladder
        pop de
        sub (ix+X)
        ld e,a
        ret

; The nearest x at which all of a body is on a ladder, or else the ladder's middle.
;   in:     HL = the flags of one of its cells, C = the body's width
;   out:    A
;   uses:   BC, DE, HL
x_on_ladder:
        push hl
        ld b,-1
        call .last_cell
        ld d,a
        pop hl
        ld b,1
        call .last_cell
        or 7
        ld e,a
        sub d
        cp c
        jr nc,.is_wider
        ld a,d
        adc a,e
        rra
        ret
.is_wider:
        ld a,c
        srl a
        add a,d
        ld b,a
        dec c
        srl c
        ld a,e
        sub c
        ld c,a
        ld l,(ix+X)
        ld h,0
        jp clamp_to_byte

; Gives the x of the last cell of ladder in the row, going the way in B.
.last_cell:
        ld e,l
        ld a,l
        add a,b
        ld l,a
        xor e
        cp 32
        jr nc,.ended
        ld a,(hl)
        and LADDER
        jr nz,.last_cell
.ended: ld a,e
        add a,a
        add a,a
        add a,a
        ret

; Ends a climb when the ladder has ended, or the actor is on the ground.
;   in:     B = the height of its body, HL = its mover
;   uses:   everything but IX
hold_ladder:
        ld a,(ix+CLIMBING)
        or a
        ret z
        push hl
        call is_by_ladder
        pop hl
        jr nc,.let_go
        call line_of_feet
        cp AREA_BOTTOM
        jr nz,.feel_for_ground
        ld iy,(room_data)       ; an edge with a room below it is no ground
        ld a,(iy+ROOM_EXITS+2)
        or a
        ret nz
.feel_for_ground:
        ld de,$0100
        call try_move
        ret z
.let_go:
        ld (ix+CLIMBING),0
        ret

;   in:     B = the height of the actor's body
;   out:    A
line_of_feet:
        ld a,b
        dec a
        srl a
        add a,(ix+Y)
        ret

; Is there a ladder anywhere from the actor's feet to its head?
;   in:     B = the height of its body
;   out:    as `is_at_ladder`
;   uses:   A
is_by_ladder:
        push bc
        call line_of_feet
        sub b
        inc a
        ld c,a
        dec b
.line:  ld a,c
        add a,b
        call is_at_ladder
        jr c,.known
        ld a,b
        or a
        jr z,.known
        sub 8
        ld b,a
        jr nc,.line
        ld b,0
        jr .line
.known: pop bc
        ret

; Is there a ladder on this line, at the actor's centre or the pixel before?
;   in:     A = the line
;   out:    carry if there is, and HL = the flags of its cell
;   uses:   A
is_at_ladder:
        iflinked ladders_below
        cp AREA_BOTTOM+2
        else
        cp 192
        endif
        ret nc
        push de
        ld d,a
        ld e,(ix+X)
        call .at_pixel
        jr c,.known
        ld a,e
        dec e
        or a
        call nz,.at_pixel
.known: pop de
        ret
.at_pixel:
        iflinked ladders_below
        ld a,AREA_BOTTOM
        cp d
        jp c,ladder_below
        endif
        find_cell CELL_FLAGS
        ld a,(hl)
        and LADDER
        add a,255
        ret

; Is this cell the top of a ladder? One in the first row goes on into the room above.
;   in:     HL = its flags, D = its first line
;   out:    carry if it is
;   uses:   A
is_top_of_ladder:
        ld a,(hl)
        and LADDER
        ret z
        ld a,AREA_TOP
        cp d
        ret nc
        push hl
        push de
        ld de,-32
        add hl,de
        ld a,(hl)
        pop de
        pop hl
        and LADDER
        cp 1
        ret
