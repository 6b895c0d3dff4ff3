; Sharing the flow fields out among the goals that are asked for.

        order 20
        export searches_refused

; A field that was asked for in this tick or the last is not taken for another goal.
IN_USE equ 2

; The field for the terrain, quarry and goal that are asked for. A place has no name to be known
; by, so one that is next to a field's goal is taken to be that goal, moved.
;   out:    IY; carry if all are in use for other goals
;   uses:   A, BC, DE, HL
find_field:
        ld hl,(field_last_found)        ; a pack asks for the same one, one after another
        ld iy,(field_last_found)
        ld de,asked
        rept FIELD_IDLE
        ld a,(de)
        cp (hl)
        jr nz,.search
        inc de
        inc hl
        endr
        ld (hl),0
        ret
.search:
        ld hl,.is_same
        call first_field
        jr z,.found
        ld hl,.has_moved
        call first_field
        call nz,take_idle_field
        ret c
.found: ld (field_last_found),iy
        ld (iy+FIELD_IDLE),0
        call .has_same_goal
        ret z
        ld (iy+FIELD_GOAL),l
        ld (iy+FIELD_GOAL+1),h
        set GOAL_HAS_MOVED,(iy+FIELD_STATUS)
        or a
        ret
.is_same:
        call .is_alike
        ret nz
        ld a,h
        or a
        jr z,.has_same_goal
        xor a
        ret
.has_moved:
        call .is_alike
        ret nz
        ld a,(iy+FIELD_IDLE)
        sub 1
        ret c
        ld l,(iy+FIELD_GOAL)
        ld h,(iy+FIELD_GOAL+1)
        jr is_next_to_goal
.is_alike:
        ld hl,(asked_terrain)
        field_has FIELD_TERRAIN
        ret nz
        ld hl,(asked_quarry)
        field_has FIELD_QUARRY
        ret
.has_same_goal:
        ld hl,(asked_goal)
        field_has FIELD_GOAL
        ret

; Sets Z if a word of the field is HL. It returns if the low bytes differ.
field_has macro word
        ld a,l
        cp (iy+word)
        ret nz
        ld a,h
        cp (iy+word+1)
        endm

;   in:     H = a row, L = a column
;   out:    Z if that is at most one cell from the goal that is asked for
;   uses:   A
is_next_to_goal:
        ld a,(asked_goal)
        sub l
        call .is_small
        ret nz
        ld a,(asked_goal+1)
        sub h
.is_small:
        inc a
        cp 3
        sbc a,a
        inc a
        or a
        ret

;   in:     HL = a routine that sets Z for a field that will do
;   out:    IY = the first that will, and Z if there is one
;   uses:   A, B, DE, HL
first_field:
        ld (.test+1),hl
        ld iy,route_fields
        ld de,BYTES_A_FIELD
        ld b,ROUTE_FIELDS
.test:  call 0
        ret z
        add iy,de
        djnz .test
        ret

; Starts afresh the field that has been idle the longest.
;   out:    IY; carry if none is idle
;   uses:   A, BC, DE, HL
take_idle_field:
        ld de,0
        ld hl,.longest
        call for_each_field
        ld a,d
        cp IN_USE
        jr c,.none
        ld iy,(idlest_field)
        ld hl,(asked_terrain)
        ld (iy+FIELD_TERRAIN),l
        ld (iy+FIELD_TERRAIN+1),h
        ld hl,(asked_quarry)
        ld (iy+FIELD_QUARRY),l
        ld (iy+FIELD_QUARRY+1),h
        ld (iy+FIELD_STATUS),OUT_OF_DATE
        xor a
        ld (iy+FIELD_VALID),a
        ld (iy+FIELD_MARK),a
        ld hl,field_being_built+1
        ld a,(hl)
        xor iyh
        ret nz
        ld (hl),a
        ret
.none:  ld hl,searches_refused  ; for tests to see
        inc (hl)
        ret
.longest:
        ld a,(iy+FIELD_IDLE)
        cp d
        ret c
        ld d,a
        ld (idlest_field),iy
        ret

        assert FIELD_TERRAIN = 0 && FIELD_IDLE = FIELD_GOAL+2
        reserve idlest_field,2
        reserve searches_refused,1
        reserve asked,FIELD_IDLE        ; how the field that is asked for should start
asked_terrain equ asked+FIELD_TERRAIN
asked_quarry equ asked+FIELD_QUARRY
asked_goal equ asked+FIELD_GOAL
field_last_found:
        dw route_fields
