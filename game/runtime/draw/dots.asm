; Bullets that are dots: two pixels by two, on even pixels, so that each is two bytes of a cell.
;
; There is a page for this tick's dots and one for the last's. Each starts with the first entry of
; every band. An entry is the address on the screen, the dot's bits, and the next entry.

FIRST_DOT equ 16

; Starts a tick's list on the other page.
;   uses:   A, B, HL
turn_dot_pages:
        ld a,(free_dot+1)
        xor 1
        or high DOT_PAGES
        ld h,a
        ld l,FIRST_DOT
        ld (free_dot),hl
        xor a
        ld l,a
        rept BANDS
        ld (hl),a
        inc l
        endr
        ret

; Forgets the dots on the screen, when all of it has been painted.
forget_dots equ turn_dot_pages

; Lists a dot to be drawn.
;   in:     D = y, E = x
;   uses:   A, BC, DE, HL
list_dot macro
        ld bc,(free_dot)
        ld l,d
        res 0,l
        ld h,high LINE_TABLE
        ld a,e
        rrca
        rrca
        rrca
        and 31
        or (hl)
        ld (bc),a
        inc h
        ld a,(hl)
        ld h,b
        ld l,c
        inc l
        ld (hl),a
        inc l
        ld a,%11000000
        bit 2,e
        jr z,.left_half
        ld a,%00001100
.left_half:
        bit 1,e
        jr z,.known
        rrca
        rrca
.known: ld (hl),a
        inc l
        ld a,d
        rrca
        rrca
        rrca
        rrca
        and 15
        ld d,b
        ld e,a
        ld a,(de)
        ld (hl),a
        ld a,c
        ld (de),a
        add a,4
        ld (free_dot),a
        endm

; Erases a band's old dots and draws its new ones.
;   in:     A = the band
;   uses:   A, BC, DE, HL
redraw_dots:
        ld l,a
        ld a,(free_dot+1)
        ld h,a
        push hl
        xor 1
        ld h,a
        ld a,(hl)
        or a
        jr z,.new
.erase: ld l,a
        ld e,(hl)
        inc l
        ld d,(hl)
        set 1,l
        ld a,d
        xor high (SCENERY^SCREEN)
        ld b,a
        ld c,e
        ld a,(bc)
        ld (de),a
        inc b
        inc d
        ld a,(bc)
        ld (de),a
        ld a,(hl)
        or a
        jp nz,.erase
.new:   pop hl
        ld a,(hl)
        or a
        ret z
.draw:  ld l,a
        ld e,(hl)
        inc l
        ld d,(hl)
        inc l
        ld a,(de)
        or (hl)
        ld (de),a
        inc d
        ld a,(de)
        or (hl)
        ld (de),a
        inc l
        ld a,(hl)
        or a
        jp nz,.draw
        ret

        assert sweep_bands && (DOT_PAGES & 511) = 0
        reserve free_dot,2
