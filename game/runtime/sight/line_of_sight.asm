; The cells that the line between the middles of two pixels touches.
;
; The walk goes from left to right. It keeps the lag: how much later the line comes to the next
; column than to the next row, in units that need no division. So it is exact, and costs by the
; cell and not by the pixel. The lag is a byte, with the carry for its sign.

        order 20
        export line_walker

        fields optional,200
LAST_SEEN       ds 2
        endfields

; Is every such cell clear, other than those of the two ends? A cell blocks if the bits of `mask`
; are `value` in its byte of `table` and, with `needs_ink`, if it has any ink.
;   in:     BC and DE = the places
;   out:    carry if they all are
;   uses:   A, BC, DE, HL, IY
line_walker macro table,mask,value,needs_ink
        ld a,high (table)
        call start_line
        jr nc,.at_row
.across:
        inc l
        dec b
        jr z,.clear
        pass_cell mask,value,needs_ink
        ret z
        ld a,c
        add a,iyh
        ld c,a
        jr nc,.across
        jr z,.at_row
.down:  add hl,de
        dec b
        jr z,.clear
        pass_cell mask,value,needs_ink
        ret z
        ld a,c
        sub iyl
        ld c,a
        jr c,.across
        jr nz,.down
.at_row:
        ld a,(lag_fraction)
        or c
        jr nz,.down
        push hl                 ; through a corner, where the cells on both sides count
        add hl,de
        pass_cell mask,value,needs_ink
        pop hl
        ret z
        inc l
        dec b
        pass_cell mask,value,needs_ink
        ret z
        ld c,iyh
        jr .down
.clear: scf
        ret
        endm

; Leaves Z set if the cell at HL blocks, and the carry clear.
pass_cell macro mask,value,needs_ink
        ld a,(hl)
        and mask
        xor value
        if needs_ink
        call z,has_ink
        endif
        endm

; Z if the cell whose colours are at HL has any ink. The carry is clear.
;   uses:   A
has_ink:
        push hl
        ld a,h
        add a,a
        add a,a
        add a,a
        or high SCENERY
        ld h,a
        xor a
        rept 8
        or (hl)
        inc h
        endr
        pop hl
        cp 1
        sbc a,a
        or a
        ret

; If there is no cell between the ends, it returns for its caller with the carry set.
;   in:     BC and DE = the places, A = the high byte of a table of cells
;   out:    HL = the first cell, DE = the step to the next row, B = how many steps there are,
;           C and the carry = the lag, IYL = the width, IYH = the height
;   uses:   A
start_line:
        ld (.table+1),a
        ld a,c                  ; DE becomes the left end
        sub e
        jr nc,.has_width
        neg
        ld e,c
        ld c,d
        ld d,b
        ld b,c
.has_width:
        ld iyl,a
        ld hl,32
        ld a,b
        sub d
        ld b,d
        jr nc,.has_height
        neg
        ld hl,-32
        ld c,a
        ld a,d
        cpl
        ld b,a
        ld a,c
.has_height:
        ld iyh,a
        ld a,b                  ; B and C = how far into its cell the line starts, on y and on x
        and 7
        ld b,a
        add a,iyh
        or 7
        ld (.rows+1),a
        ld a,e
        and 7
        ld c,a
        add a,iyl
        and %11111000
.rows:  add a,0
        rra
        srl a
        srl a
        cp 2
        jr nc,.walk
        pop hl
        ret
.walk:  push hl
        push af
        spend 570
        find_cell 0
.table: add a,0
        ld h,a
        ex (sp),hl
        push hl

        ld a,b                  ; each side times the half pixels to go on the other axis
        rlca
        rlca
        rlca
        or c
        ld hl,0
        ld b,h
        ld c,iyh
        ld d,h
        ld e,iyl
        weigh_bits 2
        weigh_bits 1
        weigh_bits 0
        add hl,bc
        or a
        sbc hl,de
        rept 4
        add hl,hl
        endr
        ld a,l
        ld (lag_fraction),a
        pop bc
        ld c,h
        pop hl
        pop de
        ret

; Adds BC to HL if a bit of A is clear, takes DE away if the bit three above is, and doubles it.
weigh_bits macro place
        bit place,a
        jr nz,.no_column
        add hl,bc
.no_column:
        bit place+3,a
        jr nz,.no_row
        or a
        sbc hl,de
.no_row:
        add hl,hl
        endm

        reserve lag_fraction,1
