; Actors that have an ink of their own. They colour the cells that they are over. A frame's step
; calls the inker for its width, and its eraser the ink eraser.

        order 130
        export ink_to_lay,push_ink,push_any_ink,inker,ink_eraser

        fields optional,230
INK             ds 1
        endfields

        on clipped_sprite
        ld b,h
        ld c,l
        fetch_any_ink
        ld a,h
        ld (ink_to_lay),a
        ld h,b
        ld l,c
        endon

        on box_logged
        ld a,(ink_to_lay)
        cp NO_INK
        jr z,.inked
        set 7,(hl)
        call ink_box
.inked:
        endon

        on stamp_drawn
        call box_of_stamp
        ld a,(ix+STAMP_INK)
        call ink_cells_of_scenery
        endon

NO_INK  equ $FF

; Starts a planner. It pushes the actor's ink and the frame's height for the step, under the table.
;   in:     BC = the address of the actor's Y
;   uses:   HL
push_ink macro height
        ld hl,INK-Y
        add hl,bc
        ld h,(hl)
        ld l,height
        ex (sp),hl
        push hl
        endm

; The same for a frame that may be a bullet's or a stamp's.
push_any_ink macro height
        fetch_any_ink
        ld l,height
        ex (sp),hl
        push hl
        endm

;   in:     BC = the address of a Y
;   out:    H = the ink, or NO_INK if the record is not an actor's, and so has none
;   uses:   L
fetch_any_ink macro
        ld hl,FLAGS-Y
        add hl,bc
        bit IN_TURNS,(hl)
        ld h,NO_INK
        jr z,.fetched
        ld hl,INK-Y
        add hl,bc
        ld h,(hl)
.fetched:
        endm

; Gives the cells under a box an ink, and its brightness if it has that.
;   in:     DE = the top left byte, on the screen or the scenery; C = the lines, B = the ink
;   uses:   A, BC, HL
inker   macro columns
        ld a,b
        or a
        ret m
        and %01000111
        ld b,a
        count_further_rows c
        attributes_of_byte h
        ld l,e
.row:   rept columns,column
        if column > 0
        inc l
        endif
        ld a,(hl)
        and %11111000
        or b
        ld (hl),a
        iflinked veil
        ex de,hl
        call veil_cell
        ex de,hl
        endif
        endr
        dec c
        ret m
        ld a,l
        add a,33-columns
        ld l,a
        jp nc,.row
        inc h
        jp .row
        endm

; Gives the cells under a box the scenery's colours.
;   in:     DE = the top left byte, C = the lines
;   uses:   A, BC, HL
ink_eraser macro columns
        push de
        count_further_rows b
        attributes_of_byte d
        xor high (SCENERY^SCREEN)
        ld h,a
        ld l,e
        ld c,h                  ; high enough that `ldi` does not borrow from B
.row:   rept columns-1
        ldi
        iflinked veil
        dec e
        call veil_cell
        inc e
        endif
        endr
        ld a,(hl)
        ld (de),a
        iflinked veil
        call veil_cell
        endif
        dec b
        jp m,.done
        ld a,e
        add a,33-columns
        ld e,a
        ld l,a
        jp nc,.row
        inc h
        inc d
        jr .row
.done:  pop de
        ret
        endm

; Loads a register with how many rows a box is on after its first.
;   in:     D = the high byte of its top line, C = its lines
count_further_rows macro register
        ld a,d
        and 7
        add a,c
        dec a
        take_eighth
        ld register,a
        endm

; Loads a register, and A, with the high byte of the attribute of the byte at DE.
attributes_of_byte macro register
        ld a,d
        rrca
        rrca
        rrca
        xor d
        and %00000011
        xor d
        and %11100011
        or high BITMAP_BYTES
        ld register,a
        endm

        reserve ink_to_lay,1
