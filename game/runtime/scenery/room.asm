; Going from room to room. A script asks for a room, and it is entered when the tick is over.

        order 170
        export AS_PLACED,AT_ARRIVAL_PLACE,AFRESH,AGAIN,ask_for_room,present_room,next_room,arrival
        export arrival_place,rooms_entered,panel_is_blank

; A room's data. Its placements follow.
ROOM_IS_SCREEN equ 0
ROOM_EXITS equ 1
ROOM_TILES equ 5
ROOM_PICTURE equ 7
ROOM_SCRIPT equ 9
ROOM_TILE_SET equ 11            ; only if tiles share numbers
ROOM_ATTRIBUTE equ ROOM_TILE_SET+2*HAS_TILE_SETS
ROOM_BORDER equ ROOM_ATTRIBUTE+1 ; both only if any room has colours of its own
ROOM_PLACEMENTS equ ROOM_ATTRIBUTE+2*HAS_ROOM_COLOURS

; How a room is entered. Of two requests in one tick, the one that is earlier here stands.
AS_PLACED equ 0
AT_ARRIVAL_PLACE equ 1
IN_NEW_GAME equ 2
BY_EXIT equ 3                   ; the arrival place is that of the feet
AFRESH equ 4
AGAIN equ 5

;   in:     A = the room, B = how, DE = the arrival place if there is one
;   uses:   A
ask_for_room:
        ld (next_room),a
        ld a,b
        ld (arrival),a
        ld (arrival_place),de
        ret

;   uses:   everything
enter_next_room:
        hook room_change
        ld a,(new_game_is_due)
        or a
        hook room_left          ; NZ for a new game, which it must keep
        call nz,forget_game
        ld hl,rooms_entered
        inc (hl)
        ld hl,next_room
        ld a,(hl)
        ld (hl),0
        default room_selected   ; A = its number
        call select_room
        enddefault
        hook room_chosen        ; the scenery is free to use
        call paint_room
        hook room_painted
        call people_room
        hook room_peopled
        ld a,1
        ld (panel_is_blank),a
        call refresh_panel
        hook room_ready
        call forget_drawn_sprites
        jp show_scenery

; Makes a room the present one.
;   in:     A = its number
;   uses:   DE, HL
select_room:
        ld (present_room),a
        ld l,a
        ld h,0
        add hl,hl
        ld de,rooms-2
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        iflinked paging
        push af
        push bc
        ex de,hl
        ld de,room_buffer
        ld (room_data),de
        call copy_far
        pop bc
        pop af
        else
        ld (room_data),de
        endif
        ret

; Puts everything that belongs to a game as it was at the start.
;   uses:   everything but IX
forget_game:
        ld hl,game_state
        ld de,game_state+1
        ld bc,GAME_STATE_BYTES-1
        ld (hl),0
        ldir
        hook new_game
        ld a,FIRST_BORDER
        ld (border_colour),a
        xor a
        ld (new_game_is_due),a
        call forget_turns
        jp set_up_game

; Unpacks the present room's tiles as they first were.
;   in:     DE = where to
;   out:    IY = its data
;   uses:   A, BC, DE, HL
unpack_tiles:
        ld iy,(room_data)
        hook tiles_wanted       ; IY = its data. It must keep that and DE
        ld l,(iy+ROOM_TILES)
        ld h,(iy+ROOM_TILES+1)
        jp unpack

; Makes the present room's scenery and the flags of its cells.
;   uses:   everything
paint_room:
        ld de,TILE_MAP
        call unpack_tiles
        hook before_tiles       ; IY = its data, which it must keep
        ld l,(iy+ROOM_PICTURE)
        ld h,(iy+ROOM_PICTURE+1)
        ld de,SCENERY
        ld a,h
        or a
        jr z,.tiles
        default picture_unpacked ; HL = the room's picture, DE = the scenery
        call unpack
        enddefault
        ld hl,flag_cells
        jr .lay
.tiles: ld hl,PANEL_PICTURE
        ld a,(iy+ROOM_IS_SCREEN)
        dec a
        and h
        push af
        call nz,unpack
        pop af
        call z,clear_scenery
        hook scenery_cleared
        ld hl,paint_and_flag_cells
.lay:   push hl
        hook tiles_laid         ; it paints any cell that it changes
        ret

; Removes the last room's actors, and gives this one its own, in the order in which they run.
;   uses:   everything
people_room:
        call forget_turns
        call forget_order
        ld hl,.leave
        call for_each_record
        call in_a_screen
        ld hl,DIRECTOR
        jr nz,.script
        ld a,h
        or a
        push hl
        pop ix
        call nz,join_turns
.script:
        ld iy,(room_data)
        ld l,(iy+ROOM_SCRIPT)
        ld h,(iy+ROOM_SCRIPT+1)
        ld a,h
        or a
        call nz,spawn
        ld hl,(room_data)
        ld de,ROOM_PLACEMENTS
        add hl,de
        default cast_placed     ; HL = the placements
        jp spawn_placements
        enddefault
.leave: ld a,(ix+FLAGS)
        and ~(1<<IN_TURNS|1<<IN_ORDER) & 255
        ld (ix+FLAGS),a
        bit OUTLIVES_ROOM,(iy+KIND_TRAITS)
        ret nz
        ld (ix+STATE),0
        ld (ix+FLAGS),0
        ret

;   out:    NZ if the present room is a screen
;   uses:   A, HL
in_a_screen:
        ld hl,(room_data)
        ld a,(hl)
        or a
        ret

; Prints what has changed on the panel, which a screen does not have.
;   uses:   everything
refresh_panel:
        call in_a_screen
        call z,print_panel
        xor a
        ld (panel_is_blank),a
        ret

        assert ROOM_IS_SCREEN = 0
        reserve present_room,1
        reserve room_data,2
        reserve next_room,1
        reserve arrival,1
        reserve arrival_place,2
        reserve rooms_entered,1
        reserve new_game_is_due,1
        reserve panel_is_blank,1
