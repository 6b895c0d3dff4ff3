; A game with more than 255 tiles. Numbers from FIRST_SHARED_TILE stand for other tiles in other
; rooms, and a room's set is what goes in that part of `tiles`.

        order 172
        export load_tile_set

        on tiles_wanted
        call load_tile_set
        endon

; Unpacks a room's set, unless that has been done.
;   in:     IY = the room's data
;   uses:   A, BC, HL
load_tile_set:
        ld l,(iy+ROOM_TILE_SET)
        ld h,(iy+ROOM_TILE_SET+1)
        ld bc,(loaded_tile_set)
        ld (loaded_tile_set),hl
        or a
        sbc hl,bc
        ret z
        add hl,bc
        push de
        ld de,tiles+FIRST_SHARED_TILE*TILE_BYTES
        call unpack
        ld hl,tiles+FIRST_SHARED_TILE*TILE_BYTES+TILE_FLAGS
        ld de,tile_flags+FIRST_SHARED_TILE
        ld a,TILE_KINDS-FIRST_SHARED_TILE
.flags: ldi
        ld bc,TILE_BYTES-1
        add hl,bc
        dec a
        jr nz,.flags
        pop de
        ret

TILE_FLAGS equ 9
        reserve loaded_tile_set,2
