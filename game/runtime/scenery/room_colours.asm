; Rooms with colours of their own. A tile's last byte is the bits of its attribute that it takes
; from the room.

        order 174
        export NO_BORDER,colour_tiles,in_room_colours

        on before_tiles
        call colour_tiles
        endon

        on scenery_cleared
        call colour_area
        endon

        on room_ready,5
        call colour_border
        endon

        on blackout
        ld a,(room_attribute)
        call paper_as_ink
        endon

; In a room's data, for a border that is left as it is.
NO_BORDER equ 255

; Gives the tiles a room's colours.
;   in:     IY = its data
;   uses:   A, BC, DE, HL
colour_tiles:
        ld a,(iy+ROOM_ATTRIBUTE)
        ld (room_attribute),a
        ld c,a
        ld b,TILE_KINDS & 255
        ld de,tiles
.tile:  ld hl,TILE_BYTES-1
        add hl,de
        ld a,(de)
        xor c
        and (hl)
        ex de,hl
        xor (hl)
        ld (hl),a
        inc de
        djnz .tile
        ret

; Gives them to the room's cells, but for any that a panel's picture has coloured.
;   uses:   A, BC, DE, HL
colour_area:
        call in_a_screen
        ld a,(room_attribute)
        ld hl,SCENERY_COLOURS+768
        ld b,768/32
        jp nz,fill_down
        ld c,a
        ld a,BLANK_ATTRIBUTE
        ld hl,SCENERY_COLOURS+4*AREA_TOP+AREA_LEFT/8
        ld d,(AREA_BOTTOM-AREA_TOP+1)/8
.row:   ld e,l
        ld b,(AREA_RIGHT-AREA_LEFT+1)/8
.cell:  cp (hl)
        jr nz,.next
        ld (hl),c
.next:  inc l
        djnz .cell
        ld l,e
        push de
        ld de,32
        add hl,de
        pop de
        dec d
        jr nz,.row
        ret

; A room's border lasts until the room is left, and the game's then comes back.
;   uses:   A, C, HL, IY
colour_border:
        ld iy,(room_data)
        ld a,(iy+ROOM_BORDER)
        ld hl,room_has_border
        ld c,(hl)
        ld (hl),1
        cp NO_BORDER
        jr nz,.show
        dec (hl)
        dec c
        ret nz
        ld a,FIRST_BORDER
.show:  ld (border_colour),a
        ret

; The colours of text, which in a panel are the game's.
;   in:     A = an attribute, B = the bits of it that are the room's, D = the row, E = the column
;   out:    A
;   uses:   HL
in_room_colours:
        ld l,a
        push de
        call cell_in_row
        call is_in_room
        pop de
        ld a,l
        ret nc
        ld a,(room_attribute)
        xor l
        and b
        xor l
        ret

;   in:     A = an attribute
;   out:    A = the same, with its paper for its ink too
;   uses:   L
paper_as_ink:
        ld l,a
        rrca
        rrca
        rrca
        xor l
        and 7
        xor l
        ret

        reserve room_attribute,1
        reserve room_has_border,1
