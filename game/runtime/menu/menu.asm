; The menu of controls. The call to open it is followed by `call run_menu` and `ret nz`.
; The choice is `keys_in_use`, which no new game touches.

        order 10
        export open_menu,run_menu

        on pause_key_read,10
        ld hl,menu_is_open      ; where it would seem to have hung
        srl (hl)
        ccf
        ret nc
        endon

; `menu_stage` is how many new keys have been given, or one of these.
CHOOSING equ 5
STARTING equ 6

KEYS_1_TO_5 equ $F7
KEYS_0_TO_6 equ $EF

; Opens the menu, and ends the actor's turn. A key that is down already does not count.
;   in:     D = the row, E = the column
;   uses:   A, DE, HL
open_menu:
        ld (menu_corner),de
        call key_that_is_down
        ld (last_menu_key),de
        ld a,CHOOSING
        call set_menu_stage
        inc a
        ld (menu_is_open),a
        jp yield

; A tick of the menu. It ends when 0 is let go, as that is also a joystick's fire.
;   out:    Z if that was the last
;   uses:   A, BC, DE, HL
run_menu:
        ld hl,menu_is_open
        ld (hl),1
        call print_menu_row
        call key_that_is_down
        ld hl,(last_menu_key)
        ld (last_menu_key),de
        ld a,(menu_stage)
        xor STARTING
        or e
        ret z
        sbc hl,de
        call nz,obey_menu_key
        or 1
        ret

;   in:     DE = the key
;   uses:   A, BC, DE, HL
obey_menu_key:
        inc e
        dec e
        ret z
        ld a,(menu_stage)
        cp CHOOSING
        jr c,take_new_key
        ret nz
        ld a,d
        cp KEYS_1_TO_5
        jr z,.choice
        xor KEYS_0_TO_6
        dec e
        or e
        ret nz
        ld a,STARTING
        ld (menu_stage),a
        ret
.choice:
        ld hl,keys_of_player_1
        srl e
        jr c,use_keys
        xor a
        srl e
        jr c,set_menu_stage
        ld hl,kempston_keys
        srl e
        jr c,use_keys
        ld hl,sinclair_joystick_keys
        srl e
        ret nc

;   in:     HL = five keys
;   uses:   A
use_keys:
        ld (keys_in_use),hl
        ld a,CHOOSING

;   in:     A = the stage
;   out:    A = 0
set_menu_stage:
        ld (menu_stage),a
        xor a
        ld (next_menu_row),a
        ret

; Takes a key that has no other use. The old keys stand until all five new ones have been given.
;   in:     DE = the key, A = how many have been given
;   uses:   A, BC, DE, HL
take_new_key:
        ld c,a
        hook key_offered        ; it returns if key DE has another use
        ld hl,new_keys
        ld b,c
        call find_key
        ret z
        ld (hl),$FE
        inc hl
        ld (hl),d
        inc hl
        ld (hl),$FF
        inc hl
        ld (hl),e
        ld a,c
        inc a
        cp CHOOSING
        jr nz,set_menu_stage
        ld hl,new_keys
        ld de,keys_of_player_1
        ld bc,5*KEY_BYTES
        ldir
        ld de,KEYS_0_TO_6*256+%11111
        ld hl,new_keys
        ld b,5
        call find_key
        ld a,SINCLAIR_KEYS
        jr nz,.sinclair
        xor a
.sinclair:
        ld (sinclair_keys),a
        ld hl,keys_of_player_1
        jr use_keys

;   in:     HL = some keys, B = how many, D = a half-row, E = bits of it
;   out:    Z if one of those is among them, or else HL = after them
;   uses:   A, B
find_key:
        inc b
        jr .next
.key:   inc hl
        ld a,(hl)
        inc hl
        inc hl
        xor d
        jr nz,.other
        ld a,(hl)
        and e
        cp (hl)
        ret z
.other: inc hl
.next:  djnz .key
        inc b
        ret

;   out:    D = the half-row and E = the bit of a key that is down, or E = 0
;   uses:   A
key_that_is_down:
        ld d,$FE
.row:   ld a,d
        in a,($FE)
        cpl
        and %11111
        ld e,a
        neg
        and e                   ; the lowest bit alone
        ld e,a
        ret nz
        rlc d
        jr c,.row
        ret

kempston_keys:
        db $1F,0,0,8, $1F,0,0,4, $1F,0,0,2, $1F,0,0,1, $1F,0,0,16
sinclair_joystick_keys:
        db $FE,$EF,$FF,2, $FE,$EF,$FF,4, $FE,$EF,$FF,16, $FE,$EF,$FF,8, $FE,$EF,$FF,1

        assert KEY_BYTES = 4 && CHOOSING = 5
        reserve menu_stage,1
        reserve menu_is_open,1  ; for one tick: `is_paused` clears it
        reserve last_menu_key,2
        reserve new_keys,5*KEY_BYTES
