; Fog of war. Each side has a bit for every cell, in reading order, which is set until the cell
; has been explored. Cells outside the play area never have fog.

        order 10
        export is_explored

        on room_painted,20
        call cover_in_fog
        endon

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

        reserve_pages FOG,2
        reserve fog_has_changed,1
