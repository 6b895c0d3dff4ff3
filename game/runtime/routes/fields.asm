        order 10
        export FIELD_VALID,NODES_A_ROW,FIELD_NODES

        on tick_end,10
        call build_fields
        endon

        on flags_change
        call note_new_tile
        endon

        on room_painted,10
        call forget_fields
        endon

; Flow fields. One holds the ways to a goal from all over the room, for every pursuer of that goal
; that has the same terrain. While a routine has a field, it is in IY.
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

        assert BYTES_A_FIELD >= 256     ; so a field's high byte tells it from the others
        reserve route_fields,ROUTE_FIELDS*BYTES_A_FIELD
