; Fog of war. Each side has a bit for every cell, in reading order, which is set until the cell
; has been explored. Cells outside the play area never have fog.

FOG_BYTES equ 96

; Covers the play area for every side.
;   uses:   A, BC, DE, HL
cover_in_fog:
        ld hl,FOG
        ld c,0
.row:   ld de,(AREA_LEFT/8)*256+AREA_RIGHT/8+1
        ld a,c
        sub AREA_TOP/8
        cp AREA_BOTTOM/8-AREA_TOP/8+1
        jr c,.columns
        ld e,d
.columns:
        ld b,4
.byte:  call next_eight_columns
        ld (hl),a
        inc l
        djnz .byte
        inc c
        bit 7,l
        jr z,.row
        ex de,hl
        ld hl,FOG
        ld bc,3*128
        ldir
        ret

;   in:     L = a side, from 1
;   out:    HL = its fog
;   uses:   A
fog_of_side:
        dec l
        xor a
        srl l
        rra
        ld h,high FOG
        bit 0,l
        ld l,a
        ret z
        inc h
        ret

; A byte's worth of a span of columns.
;   in:     D = the first column, E = the one after the last, from this byte's first
;   out:    A = their bits; D and E for the next byte
next_eight_columns:
        push bc
        ld a,e
        call columns_from
        cpl
        ld c,a
        ld a,d
        call columns_from
        and c
        ld c,a
        ld a,d
        sub 8
        ld d,a
        ld a,e
        sub 8
        ld e,a
        ld a,c
        pop bc
        ret

;   in:     A = a column from a byte's first, which may be negative
;   out:    A = the bits of that column and those to its right
;   uses:   B
columns_from:
        dec a
        cp 7
        jr c,.within
        rla
        sbc a,a
        ret
.within:
        call bit_of_x
        dec a
        ret

;   in:     HL = a side's fog, A = y
;   out:    HL = the first byte of that row
;   uses:   A
row_of_fog:
        rrca
        and %01111100
        xor l
        and %01111111
        xor l
        ld l,a
        ret

; `explored`.
;   in:     D = y, E = x, L = the side
;   out:    A = 1 or 0
;   uses:   B, HL
is_explored:
        call fog_of_side
        ld a,d
        call row_of_fog
        ld a,e
        rlca
        rlca
        and 3
        or l
        ld l,a
        ld a,e
        call eighth
        call bit_of_x
        and (hl)
        sub 1
        sbc a,a
        and 1
        ret

; `reveal`: explores the cells whose centres are within a distance of a place.
;   in:     D = y, E = x, L = the side, C = the distance
;   uses:   A, B, HL
reveal: call fog_of_side
        ld a,1
        ld (fog_has_changed),a
        ld b,4                  ; the y of a row's centres
.row:   ld a,b
        sub d
        jr nc,.apart
        neg
.apart: cp c
        jr z,.cut
        jr nc,.next
.cut:   push bc
        push de
        push hl
        push af
        spend 1140
        pop af
        call half_chord
        call columns_within
        pop hl
        push hl
        ld b,4
.byte:  call next_eight_columns
        cpl
        and (hl)
        ld (hl),a
        inc l
        djnz .byte
        pop hl
        pop de
        pop bc
.next:  rept 4
        inc l
        endr
        ld a,b
        add a,8
        ld b,a
        cp 192
        jr c,.row
        ret

; How far a circle reaches along a line, rounded down. It is looked for among the squares.
;   in:     C = the radius, A = how far the line is from the centre
;   out:    L
;   uses:   A, BC, D, H
half_chord:
        ld b,a
        ld h,high SQUARES
        ld l,c
        ld a,(hl)
        ld l,b
        sub (hl)
        ld d,a
        inc h
        ld l,c
        ld a,(hl)
        ld l,b
        sbc a,(hl)
        ld b,a                  ; B and D are the answer's square
        ld l,0
        ld c,128
.bit:   ld a,l
        or c
        ld l,a
        dec h
        ld a,d
        sub (hl)
        inc h
        ld a,b
        sbc a,(hl)
        jr nc,.fits
        ld a,l
        xor c
        ld l,a
.fits:  srl c
        jr nc,.bit
        ret

; The columns whose centres are within L pixels of x = E.
;   out:    D = the first, E = the one after the last
;   uses:   A
columns_within:
        ld a,e
        sub l
        jr nc,.left
        xor a
.left:  add a,3
        call .column
        ld d,a
        ld a,e
        add a,l
        jr nc,.right
        sbc a,a
.right: add a,4
        call .column
        ld e,a
        ret
.column:
        rra
        srl a
        srl a
        ret

        reserve_pages FOG,2
        reserve fog_has_changed,1
