; Bullets that are dots: two pixels by two, on even pixels, so that each is two bytes of a cell.
;
; There is a page for this tick's dots and one for the last's. An entry is the dot's bits, its
; address on the screen, and the next entry in its band. Entries are known by their last bytes.

        order 150
        export start_dots,finish_dots,list_dot

        on aligned_memory,10
        reserve DOT_PAGES,512
        if MOST_DOTS > 24       ; contention would then cost more than this memory is worth
        reserve DOT_TABLES,512
        else
        reserve_pages DOT_TABLES,2
        endif
        endon

        on start,20
        call make_dot_tables
        endon

        on tick,80
        call turn_dot_pages
        endon

        on band_checked,20
        ld h,high DOT_ROWS
        or (hl)
        set OLD_DOTS,l
        or (hl)
        endon

        on band_end
        jp redraw_dots
        endon

        on room_ready,30
        call forget_dots
        endon

; For each pair of x, DOT_COLUMNS has the dot's bits and its column. For each pair of y, DOT_ROWS has
; the page of its CELL_FLAGS and its band's note. That note is the band's first entry, and with this
; bit it is the last tick's.
OLD_DOTS equ 3

;   uses:   A, BC, HL
make_dot_tables:
        ld bc,%11000000
.pair:  ld l,b
        ld h,high DOT_COLUMNS
        ld (hl),c
        rrc c
        rrc c
        inc l
        ld a,b
        call eighth
        ld (hl),a
        ld h,high DOT_ROWS
        rrca
        rrca
        and 7
        or BAND_NOTES
        ld (hl),a
        dec l
        rrca
        and 3
        add a,high CELL_FLAGS
        ld (hl),a
        inc b
        inc b
        jr nz,.pair
        ret

; Forgets the dots on the screen, when all of it has been painted.
;   uses:   HL
forget_dots:
        ld hl,DOT_ROWS+BAND_NOTES
.note:  ld (hl),0
        inc l
        jr nz,.note
        ret

; Starts a tick's list on the other page.
;   uses:   A, HL
turn_dot_pages:
        ld hl,free_dot+1
        ld a,(hl)
        xor 1
        or high DOT_PAGES
        ld (hl),a
        ld (bands_have_changed),a
        dec hl
        ld (hl),0
        ret

; Readies `list_dot`. While dots fly, the alternate BC is the free entry.
;   uses:   A
start_dots:
        ld a,(frames_until_due)
        ld (finish_dots.frame+1),a
        exx
        ld bc,(free_dot)
        exx
        ret

; Tells the beam's clock what they took, unless it has started again since.
;   uses:   A, BC, DE, HL and the alternate set
finish_dots:
        exx
        ld hl,(free_dot)
        ld (free_dot),bc
        ld a,c
        sub l
        rrca
        rrca                    ; a unit for each
        ld hl,clock
        add a,(hl)
        ld c,a
        ld a,(frames_until_due)
.frame: cp 0
        ret nz
        ld (hl),c
        ld b,a
        ld a,(frames_until_due)
        cp b
        ret z
        ld a,(clock_at_interrupt) ; it came between the look and the store
        ld (hl),a
        ret

; Lists a dot to be drawn, or jumps to `blocked` with the alternate set if its cell has `flag`.
;   in:     D = y, E = x
;   out:    the alternate BC = the next free entry
;   uses:   A, and the alternate DE and HL
list_dot macro flag,blocked
        push de
        exx
        pop de
        ld l,e
        res 0,l
        ld h,high DOT_COLUMNS
        ld a,(hl)
        ld (bc),a
        inc c
        inc l
        ld a,(hl)
        ld l,d
        res 0,l
        ld h,high LINE_TABLE
        or (hl)
        ld (bc),a
        inc c
        if flag
        ld e,a
        endif
        inc h
        ld a,(hl)
        ld (bc),a
        inc c
        ld h,high DOT_ROWS
        if flag
        ld d,(hl)
        ld a,(de)
        and flag
        jp nz,blocked
        endif
        inc l
        ld l,(hl)
        ld a,(hl)
        ld (bc),a
        ld (hl),c
        inc c
        exx
        endm

; Erases a band's old dots and draws its new ones.
;   in:     L = the band's note
;   uses:   A, BC, DE, HL and AF'
redraw_dots:
        ld h,high DOT_ROWS
        ld c,(hl)
        ld (hl),0
        set OLD_DOTS,l
        ld a,(hl)
        ld (hl),c
        ld l,a
        ld a,(free_dot+1)
        ld b,a
        push bc
        xor 1
        ld h,a
        ld a,l
        or a
        jr z,.new
.erase: ld l,a
        ld a,(hl)
        or a
        ex af,af'
        dec l
        ld d,(hl)
        dec l
        ld e,(hl)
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
        ex af,af'
        jp nz,.erase
.new:   pop hl
        ld a,l
        or a
        ret z
.draw:  ld b,(hl)
        dec l
        ld d,(hl)
        dec l
        ld e,(hl)
        dec l
        ld a,(de)
        or (hl)
        ld (de),a
        inc d
        ld a,(de)
        or (hl)
        ld (de),a
        ld l,b
        inc b
        djnz .draw
        ret

        assert low DOT_TABLES = 0 && 4*MOST_DOTS < 256 && BAND_LINES = 32
        require plan_band
        assert (DOT_PAGES & 511) = 0
        reserve free_dot,2
DOT_COLUMNS equ DOT_TABLES
DOT_ROWS equ DOT_TABLES+256
