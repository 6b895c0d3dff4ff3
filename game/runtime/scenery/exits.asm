; Leaving a room by its side.

        order 220
        export exit_taker,roamer_exit_taker,exit_scout

; Asks for the room beyond, if a traveller of this size has bumped into the edge of the play area.
;   in:     A = its bumps
;   out:    carry if it is leaving; or else A = its bumps
;   uses:   BC, DE, HL
exit_taker macro width,height,wall_test
        or a
        ret z
        edges_bumped width,height
        jr nz,.at_edge
        ld a,b                  ; one that stands bumps the floor in every tick
        ret
.at_edge:
        without_walls wall_test
        ld h,(height-1)/2
        jp take_exit
        endm

; The same for a traveller that can leave the area. It goes when its centre has.
roamer_exit_taker macro height,wall_test
        or a
        bit OUTSIDE,(ix+FLAGS)
        ret z
        ld b,a
        sign_of_field e,BEYOND_X
        sign_of_field d,BEYOND_Y
        call bits_of_wish
        without_walls wall_test
        ld h,(height-1)/2
        jp take_exit
        endm

; Gives a register a byte that has the sign of a word in the record.
sign_of_field macro to,field
        ld a,(ix+field)
        add a,255
        ld a,0
        adc a,a
        or (ix+field+1)
        ld to,a
        endm

; A mover that does not count an edge with an exit as a bump.
exit_scout macro mover,width,height,wall_test
        call mover
        edges_bumped width,height
        without_walls wall_test
        call find_exit
        ld a,b
        ret nc
        xor a
        ret
        endm

; Takes from the sides in A those that have a wall right behind them.
;   uses:   C, DE, HL
without_walls macro wall_test
        iflinked edge_walls
        call wall_test
        endif
        endm

;   in:     A = bumps
;   out:    B = the same, A = those that were into an edge, and Z if none was
;   uses:   C
edges_bumped macro width,height
        ld b,a
        ld c,0
        at_edge X,AREA_LEFT+width/2,AREA_RIGHT-(width-1)/2,0
        at_edge Y,AREA_TOP+height/2,AREA_BOTTOM-(height-1)/2,2
        ld a,b
        and c
        endm

at_edge macro axis,least,most,first_bit
        ld a,(ix+axis)
        cp most
        jr c,.not_far
        set first_bit,c
.not_far:
        cp least+1
        jr nc,.not_near
        set first_bit+1,c
.not_near:
        endm

; One that has been removed takes no exit.
;   in:     A = the sides that the traveller is at, H = the lines from its centre to its feet
;   out:    carry if one has an exit; or else A = B
;   uses:   BC, DE, HL
take_exit:
        push hl
        call find_exit
        pop hl
        ld c,a
        ld a,b
        ret nc
        inc (ix+STATE)
        dec (ix+STATE)
        ccf
        ret z
        push de
        ld a,(ix+Y)
        add a,h
        ld d,a
        ld e,(ix+X)
        ld a,c
        ld b,BY_EXIT
        call ask_unless_outranked
        pop hl
        ccf
        ret c
        ld (leaver),ix
        ld c,(hl)
        inc hl
        ld a,(hl)
        ld b,0
        ld hl,arrival_place
        add hl,bc
        ld (hl),a
        scf
        ret

;   in:     A = sides
;   out:    carry if one has an exit, and then A = its room, DE = its arrival
;   uses:   C, HL
find_exit:
        ld c,a
        ld hl,(room_data)
        ld de,.arrivals
.side:  inc hl
        srl c
        jr nc,.next
        ld a,(hl)
        or a
        scf
        ret nz
.next:  inc de
        inc de
        ld a,c
        or a
        jr nz,.side
        ret

; For each side, which coordinate changes, and to what.
.arrivals:
        db 0,0, 0,255, 1,0, 1,255

; Brings a traveller in where the one that took the exit comes in, with its feet as low and going
; the same way. It would otherwise be apt to take them all straight back.
;   in:     IX = the traveller, IY = its kind
;   uses:   A, BC, DE, HL
follow_leaver:
        ld de,(arrival_place)
        ld a,AREA_BOTTOM
        sub (iy+KIND_LIMITS+3)
        ld b,a
        ld a,d
        sub b
        jr nc,.centre_known
        xor a
.centre_known:
        ld d,a
        call put_traveller
        push iy
        ld iy,(leaver)
        ld a,(iy+HEADING)       ; 0 if nothing asks for its heading
        or a
        jr z,.headed
        ld (ix+HEADING),a
.headed:
        hook follower_moved     ; IX = the follower, IY = who left
        pop iy
        default follower_placed
        ret
        enddefault

        assert ROOM_EXITS = 1
        reserve leaver,2
