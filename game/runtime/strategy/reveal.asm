; Clearing the fog from a circle.

        order 20
        export reveal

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
