; The walls that are right behind a room's exits. They are found on entering the room, by laying out
; each neighbour that the compiler could not show to be clear, and probing along its near edge.
;
; Each size of traveller, with what blocks it, has a page of EDGE_WALLS. A byte of that has the
; sides on which the line or the column of its number is walled.

        order 230
        export EDGE_WALLS,FLOOR_BELOW,survey_exits,open_sides

        on tile_changed,10
        ld a,1
        ld (edges_are_stale),a
        endon

        on room_selected
        call survey_exits
        endon

; A floor stops only what falls on it, and not what climbs down.
FLOOR_BELOW equ 16

; `edge_probes` says how to probe each edge for each page. A side of 0 ends it.
EDGE_SIDE equ 0
EDGE_MARK equ 1
EDGE_PAGE equ 2
EDGE_GRAIN equ 3
EDGE_X  equ 4
EDGE_Y  equ 5
EDGE_LENGTH equ 6
EDGE_DEPTH equ 7
EDGE_PROBE equ 8
EDGE_BYTES equ 10

; As `select_room`, having first looked beyond the room's exits.
;   uses:   everything
survey_exits:
        push af
        ld hl,EDGE_WALLS
        ld de,EDGE_WALLS+1
        ld bc,256*EDGE_PAGES-1
        ld (hl),0
        ldir
        ld e,a
        ld d,b
        ld hl,blockable_exits-1
        add hl,de
        ld a,(hl)
        ld (blockable_sides),a
        ld (edges_are_stale),a
        pop af
        ld hl,.look
        jp for_each_blockable_exit
.look:  ret z
        push bc
        call select_room
        if TRAVELLERS_READ_SCENERY
        call paint_room
        else
        ld de,TILE_MAP
        call unpack_tiles
        hook tiles_laid_beyond
        call flag_cells
        endif
        pop bc
        jr survey_edge

; Calls the routine at HL for each, with C = its side, A = its room, and Z if that is this room.
;   in:     A = this room, which is left as the present one
;   uses:   everything
for_each_blockable_exit:
        ld (.call+1),hl
        ld b,a
        ld c,1
.side:  ld a,b
        call select_room
        bit 4,c
        ret nz
        push bc
        ld a,(blockable_sides)
        and c
        call find_exit
        pop bc
        jr nc,.next
        push bc
        cp b
.call:  call 0
        pop bc
.next:  sla c
        jr .side

; Marks the walls that one who leaves by a side would meet in the room that is laid out.
;   in:     C = the side
;   uses:   A, BC, DE, HL, IY
survey_edge:
        hook edge_surveyed
        ld iy,edge_probes
.entry: ld a,(iy+EDGE_SIDE)
        or a
        ret z
        push bc
        cp c
        call z,.survey
        pop bc
        ld de,EDGE_BYTES
        add iy,de
        jr .entry
.survey:
        ld e,(iy+EDGE_X)
        ld d,(iy+EDGE_Y)
        ld b,(iy+EDGE_LENGTH)
.line:  ld a,(iy+EDGE_SIDE)
        and %0011
        ld l,e
        jr z,.along
        ld l,d
.along: ld h,(iy+EDGE_PAGE)
        ld a,l
        and (iy+EDGE_GRAIN)
        call z,.probe           ; the rest of a cell is as its first line
        ld a,(hl)
        xor c
        and (iy+EDGE_MARK)
        xor (hl)
        ld (hl),a
        ld a,(iy+EDGE_SIDE)
        inc e
        and %0011
        jr z,.next
        dec e
        inc d
.next:  djnz .line
        ret
.probe: push bc
        push de
        push hl
        ld b,(iy+EDGE_DEPTH)
        ld l,(iy+EDGE_PROBE)
        ld h,(iy+EDGE_PROBE+1)
        call call_hl
        pop hl
        pop de
        pop bc
        sbc a,a
        ld c,a
        ret

; Takes from some sides those on which the traveller in IX would come into a wall. `pages` has its
; page for each of its states, or 0 if nothing blocks it then.
;   in:     A = the sides
;   out:    A
;   uses:   C, DE, HL
open_sides macro pages,width,height
        ld hl,blockable_sides
        ld c,a
        and (hl)
        ld a,c
        ret z
        ld hl,pages-1
        call page_of_state
        ret z
        push bc
        walls_along Y,height,AREA_TOP,AREA_BOTTOM
        and %0011
        ld e,a
        walls_along X,width,AREA_LEFT,AREA_RIGHT
        pop bc
        jp leave_out_walls
        endm

;   in:     D = the page
;   out:    A = the walls beside any of the body, were it all in the play area
;   uses:   BC, HL
walls_along macro axis,size,first,last
        ld l,(ix+axis)
        ld h,0
        ld bc,(first+size/2)*256+last-(size-1)/2
        call clamp_to_byte
        sub size/2
        ld b,size
        call gather_walls
        endm

;   in:     D = the page, A = the first line, B = how many
;   out:    A
gather_walls:
        ld l,a
        ld h,d
        xor a
.line:  or (hl)
        inc l
        djnz .line
        ret

;   in:     HL = one before a kind's pages, C = some sides
;   out:    D = the page of the actor's state; A = C, and Z if it has none
;   uses:   E, HL
page_of_state:
        call survey_own_edges
        ld e,(ix+STATE)
        ld d,0
        add hl,de
        ld d,(hl)
        ld a,c
        inc e
        dec e
        ret z
        inc d
        dec d
        ret

; An exit can lead back into its own room, whose tiles may have changed since it was entered.
;   uses:   A, DE
survey_own_edges:
        ld a,(edges_are_stale)
        or a
        ret z
        push bc
        push hl
        push iy
        xor a
        ld (edges_are_stale),a
        ld a,(present_room)
        ld hl,.look
        call for_each_blockable_exit
        pop iy
        pop hl
        pop bc
        ret
.look:  ret nz
        jp survey_edge

;   in:     A = the walls above and below, E = those to either side, C = some sides
;   out:    A = those of them that are open
;   uses:   D, HL
leave_out_walls:
        iflinked ladders_below
        call tops_as_floors
        endif
        and FLOOR_BELOW|%1100
        iflinked ladders
        bit 0,(ix+CLIMBING)
        jr z,.falls
        and %1100
.falls:
        endif
        cp FLOOR_BELOW
        jr c,.known
        or %0100
.known: or e
        cpl
        and c
        ret

        reserve blockable_sides,1
        reserve edges_are_stale,1
        reserve_pages EDGE_WALLS,EDGE_PAGES
