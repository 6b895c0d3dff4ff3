; What the menu shows. It is printed a row a tick, so as not to hold up whatever else is going on.

        order 20

MENU_COLUMNS equ 15
MENU_ROWS equ 7
FIRST_KEY_ROW equ 2
INVERSE_ATTRIBUTE equ (BLANK_ATTRIBUTE & %11000000)|(BLANK_ATTRIBUTE >> 3 & 7)|((BLANK_ATTRIBUTE & 7) << 3)

; Prints the next row, if any is out of date.
;   uses:   A, BC, DE, HL
print_menu_row:
        ld hl,next_menu_row
        ld a,(hl)
        cp MENU_ROWS
        ret z
        inc (hl)
        ld c,a
        ld de,(menu_corner)
        add a,d
        ld d,a
        call marked_menu_row
        cp c
        iflinked room_colours
        push af
        ld a,BLANK_ATTRIBUTE
        ld b,%01111111
        call in_room_colours
        ld b,a
        pop af
        ld a,b
        jr nz,.start
        add a,a
        add a,a
        add a,a
        ld h,a
        ld a,b
        call paper_as_ink
        xor h
        and %11000111
        xor h
        else
        ld a,BLANK_ATTRIBUTE
        jr nz,.start
        ld a,INVERSE_ATTRIBUTE
        endif
.start: call print_at
        ld a,MENU_COLUMNS
        ld (menu_cells_left),a
        call .words
.pad:   ld a,' '
        call print_in_menu
        jr nz,.pad
        ret
.words: ld a,(menu_stage)
        cp CHOOSING
        jr c,.new_keys
        ld hl,choice_rows
        call print_nth_text
        dec c
        ret nz
        ld hl,keys_of_player_1
        ld b,5
.key:   call print_key
        djnz .key
        ret
.new_keys:
        ld b,a
        ld hl,new_key_rows
        call print_nth_text
        ld a,c
        sub FIRST_KEY_ROW
        cp b
        ret nc
        add a,a
        add a,a
        ld e,a
        ld d,0
        ld hl,new_keys
        add hl,de

; Prints a space and a key's name.
;   in:     HL = the key
;   out:    HL = the next
;   uses:   A, C, DE
print_key:
        ld a,' '
        call print_in_menu
        inc hl
        ld d,(hl)
        inc hl
        inc hl
        ld e,(hl)
        inc hl
        push hl
        ld hl,key_names-6
.row:   rept 5
        inc hl
        endr
        rrc d
        jr c,.row
.bit:   inc hl
        rrc e
        jr nc,.bit
        ld a,(hl)
        ld c,a
        cp ' '
        ld hl,long_key_names
        push af
        call c,print_nth_text
        pop af
        call nc,print_in_menu
        pop hl
        ret

;   out:    A = the row of the present choice, or of the key that is being asked for
;   uses:   HL
marked_menu_row:
        ld a,(menu_stage)
        add a,FIRST_KEY_ROW
        cp FIRST_KEY_ROW+CHOOSING
        ret c
        ld hl,(keys_in_use)
        ld a,(hl)
        inc a
        ld a,3
        ret p                   ; only the Kempston's port is below $80
        push de
        ld de,sinclair_joystick_keys
        or a
        sbc hl,de
        pop de
        ld a,4
        ret z
        xor a
        ret

;   in:     HL = texts that each end with a 0, C = which, from 0
;   uses:   A, HL
print_nth_text:
        push bc
        inc c
.text:  dec c
.next:  ld a,(hl)
        inc hl
        or a
        jr z,.end
        inc c
        dec c
        call z,print_in_menu
        jr .next
.end:   or c
        jr nz,.text
        pop bc
        ret

;   in:     A = a character
;   out:    Z if the row was full
;   uses:   A
print_in_menu:
        push hl
        ld hl,menu_cells_left
        inc (hl)
        dec (hl)
        jr z,.full
        dec (hl)
        push bc
        push de
        call print_character
        pop de
        pop bc
        or 1
.full:  pop hl
        ret

choice_rows:
        db "1 KEYBOARD",0," ",0,"2 DEFINE KEYS",0,"3 KEMPSTON",0,"4 SINCLAIR",0,0,"0 START",0
new_key_rows:
        db "PRESS A KEY FOR",0,0,"UP   ",0,"DOWN ",0,"LEFT ",0,"RIGHT",0,"FIRE ",0
; By half-rows. A small number stands for one of the long names.
key_names:
        db 0,"ZXCVASDFGQWERT1234509876POIUY",1,"LKJH",2,3,"MNB"
long_key_names:
        db "CAPS",0,"ENTER",0,"SPACE",0,"SYMBOL",0

        assert KEY_BYTES = 4
        reserve menu_corner,2
        reserve next_menu_row,1
        reserve menu_cells_left,1
