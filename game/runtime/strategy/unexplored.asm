; `unexplored`: the nearest fog. Rows are tried outwards until they are too far off to matter, and
; each offers only its nearest cell on either hand.

        order 30
        export nearest_fog

;   in:     D = y, E = x, L = the side
;   out:    DE = the centre of the nearest cell with fog, or as it was if there is none; NZ
;   uses:   A, BC, HL
nearest_fog:
        call fog_of_side
        ld (.nearest),de
        ld a,2                  ; more than any square's top byte
        ld (.least+2),a
        ld a,d
        and %11111000
        or 4
        push af
        ld c,-8
        call .rows
        pop af
        ld c,8
        add a,c
        call .rows
        ld de,(.nearest)
        or 1
        ret

; From the row whose centres are at y = A, in steps of C.
.rows:  cp 192
        ret nc
        ld b,a
        push bc
        ld c,e
        call .is_nearer
        jr nc,.too_far
        ld a,b
        call row_of_fog
        call .row
        pop bc
        ld a,b
        add a,c
        jr .rows
.too_far:
        pop bc
        ret

.row:   ld a,e
        rlca
        rlca
        and 3
        or l
        ld l,a
        push bc
        ld a,e
        call eighth
        and 7
        call columns_from
        pop bc
        push af
        push hl
        call .to_right
        pop hl
        pop af
        cpl
.to_left:
        and (hl)
        jr nz,.rightmost
        ld a,l
        and 3
        ret z
        dec l
        ld a,255
        jr .to_left
.rightmost:
        ld c,68
.lower: push af
        ld a,c
        sub 8
        ld c,a
        pop af
        rra
        jr nc,.lower
        jr .offer
.to_right:
        and (hl)
        jr nz,.leftmost
        inc l
        ld a,l
        and 3
        ret z
        ld a,255
        jr .to_right
.leftmost:
        ld c,-4
.higher:
        push af
        ld a,c
        add a,8
        ld c,a
        pop af
        rla
        jr nc,.higher

; The cell at y = B, which is C pixels into the byte at HL.
.offer: ld a,l
        rrca
        rrca
        and %11000000
        or c
        ld c,a
        call .is_nearer
        ret nc
        ld (.nearest),bc
        push hl
        ld hl,(.square)
        ld (.least),hl
        pop hl
        ld a,(.square+2)
        ld (.least+2),a
        ret

; Sets the carry if BC is nearer than the nearest so far.
.is_nearer:
        push bc
        push de
        push hl
        spend 300
        call distance_squared
        ld (.square),hl
        ld (.square+2),a
        ld de,(.least)
        or a
        sbc hl,de
        ld hl,.least+2
        sbc a,(hl)
        pop hl
        pop de
        pop bc
        ret

.nearest:
        dw 0
.least: ds 3
.square:
        ds 3
