; Fields. One holds the ways to a goal from all over the room, for every pursuer of that goal that
; has the same terrain. While a routine has a field, it is in IY.
;
; A terrain is a size of body in cells, and what blocks it. A node is a place where such a body
; fills whole cells, and goes by the top left one of them.
TERRAIN_COLUMNS equ 0
TERRAIN_ROWS equ 1
TERRAIN_SURVEYOR equ 2

FIELD_TERRAIN equ 0
FIELD_QUARRY equ 2              ; the actor that it leads to, or 0 for a mere place
FIELD_GOAL equ 4                ; a column and a row
FIELD_IDLE equ 6                ; ticks since it was last asked for
FIELD_STATUS equ 7
FIELD_VALID equ 8               ; the marks of the nodes whose ways can be trusted
FIELD_MARK equ 9                ; that of the flood that is under way, or 0
FIELD_PATIENCE equ 10           ; how many more slices that flood must have
; Walls go all round the nodes, so nothing need look out for an edge.
NODES_A_ROW equ 33
FIELD_WALLS equ 11
FIELD_NODES equ FIELD_WALLS+NODES_A_ROW
BYTES_A_FIELD equ FIELD_NODES+25*NODES_A_ROW

; The bits of its status.
IS_WANTED equ 0
GOAL_HAS_MOVED equ 1
WALLS_HAVE_CHANGED equ 2
IS_SURVEYED equ 3
IS_COMPLETE equ 4               ; the last flood ran dry
OUT_OF_DATE equ 1<<GOAL_HAS_MOVED|1<<WALLS_HAVE_CHANGED

; A node has the bits of a heading for each way that leads nearer, and the mark of the flood that
; reached it. Floods take the two marks in turn, so one can be followed while the next overwrites it.
NODE_WAYS equ %00001111
NODE_MARKS equ %01100000
FIRST_MARK equ %00100000
NODE_WALL equ %10000000

; A field that was asked for in this tick or the last is not taken for another goal.
IN_USE equ 2

; For a new room.
;   uses:   everything but IX
forget_fields:
        xor a
        ld (field_being_built+1),a
        ld hl,.forget
        jr for_each_field
.forget:
        push iy
        pop hl
        ld b,FIELD_WALLS
.zero:  ld (hl),0
        inc hl
        djnz .zero
        ld (iy+FIELD_IDLE),255
        ld bc,BYTES_A_FIELD-FIELD_WALLS-1

; Makes walls of BC+1 nodes from HL.
;   uses:   BC, DE, HL
fill_with_walls:
        ld d,h
        ld e,l
        inc de
        ld (hl),NODE_WALL
        ldir
        ret

; A tile that only looks different leaves the ways as they are, unless colours can block them.
;   in:     A = its flags, HL = those of the tile before it
;   uses:   BC, IY
note_new_tile:
        if COLOURS_BLOCK = 0
        cp (hl)
        ret z
        endif
        push hl
        ld hl,.note
        call for_each_field
        pop hl
        ret
.note:  set WALLS_HAVE_CHANGED,(iy+FIELD_STATUS)
        ret

; Calls the routine at HL with each field.
;   uses:   BC, IY
for_each_field:
        ld iy,route_fields
        ld b,ROUTE_FIELDS
.field: push bc
        push hl
        call call_hl
        pop hl
        ld bc,BYTES_A_FIELD
        add iy,bc
        pop bc
        djnz .field
        ret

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
        ret c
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
.longest:
        ld a,(iy+FIELD_IDLE)
        cp d
        ret c
        ld d,a
        ld (idlest_field),iy
        ret

        assert FIELD_TERRAIN = 0 && FIELD_IDLE = FIELD_GOAL+2
        assert BYTES_A_FIELD >= 256     ; so a field's high byte tells it from the others
        reserve route_fields,ROUTE_FIELDS*BYTES_A_FIELD
        reserve idlest_field,2
        reserve asked,FIELD_IDLE        ; how the field that is asked for should start
asked_terrain equ asked+FIELD_TERRAIN
asked_quarry equ asked+FIELD_QUARRY
asked_goal equ asked+FIELD_GOAL
field_last_found:
        dw route_fields
