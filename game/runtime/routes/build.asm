; Building the flow fields that are wanted: one at a time, and one slice a tick however many there
; are. A field is surveyed or wiped, and then flooded. Each stage names the next in `next_slice`.

        order 30

;   uses:   everything
build_fields:
        ld hl,nodes_to_spare    ; if only the goal has moved, old ways will do for a while
        ld a,(walls_are_as_before)
        and (hl)
        ld (hl),NODES_A_SLICE/2
        neg
        add a,NODES_A_SLICE
        ld (nodes_this_slice),a
        ld hl,.age
        call for_each_field
        ld iy,(field_being_built)
        ld a,iyh
        or a
        jr z,start_building
        ld hl,(next_slice)
        jp (hl)
.age:   inc (iy+FIELD_IDLE)
        ret nz
        dec (iy+FIELD_IDLE)
        ret

; Takes up the next field that is wanted, if any is.
start_building:
        call next_wanted_field
        ret z
        ld (field_being_built),iy
        ld (field_last_built),iy
        ld hl,walls_are_as_before
        ld (hl),0
        bit WALLS_HAVE_CHANGED,(iy+FIELD_STATUS)
        jp nz,start_survey
        dec (hl)
        jp start_wiping

; Fields take turns, so that a goal that never rests cannot keep the others waiting.
;   out:    IY = the first wanted field after the one last built, and Z if there is none
;   uses:   A, B, DE
next_wanted_field:
        ld iy,(field_last_built)
        ld de,BYTES_A_FIELD
        ld b,ROUTE_FIELDS
.field: add iy,de
        ld a,iyh
        cp high (route_fields+ROUTE_FIELDS*BYTES_A_FIELD)
        jr nz,.look
        ld iy,route_fields
.look:  bit IS_WANTED,(iy+FIELD_STATUS)
        ret nz
        djnz .field
        ret

; Ends a flood, and has its ways trusted.
;   in:     A = the status's bit IS_COMPLETE
;   uses:   A, B
finish_building:
        ld b,(iy+FIELD_STATUS)
        res IS_COMPLETE,b
        or b
        ld (iy+FIELD_STATUS),a
        and OUT_OF_DATE
        jr nz,.still_wanted
        res IS_WANTED,(iy+FIELD_STATUS)
.still_wanted:
        ld a,(iy+FIELD_MARK)
        ld (iy+FIELD_VALID),a
        xor a
        ld (iy+FIELD_MARK),a
        ld (iy+FIELD_PATIENCE),a
        ld (field_being_built+1),a
        ret

;   out:    C = the columns of the field's terrain, B = its rows, HL = the address of its surveyor
terrain_of_field:
        ld l,(iy+FIELD_TERRAIN)
        ld h,(iy+FIELD_TERRAIN+1)
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ret

;   in:     D = a row, E = a column
;   out:    HL = that node of the field
;   uses:   A, DE
find_node:
        ld a,d
        add a,a
        add a,a
        add a,a
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        ld a,d
        add a,e
        add a,FIELD_NODES
        ld e,a
        ld d,0
        add hl,de
        push iy
        pop de
        add hl,de
        ret

        assert NODES_A_ROW = 33 && TERRAIN_COLUMNS = 0 && TERRAIN_ROWS = 1 && TERRAIN_SURVEYOR = 2
field_last_built:
        dw route_fields
        reserve field_being_built,2     ; its high byte is 0 if none is
        reserve next_slice,2
        reserve nodes_to_spare,1        ; 0 if someone has found no way in this tick
        reserve walls_are_as_before,1   ; 255 if they are, in the field being built
        reserve nodes_this_slice,1
