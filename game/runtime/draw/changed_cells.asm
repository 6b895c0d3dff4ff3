; Cells of the scenery that the screen does not show yet. There is a bit for each, and from the
; middle of the page a byte for each band that says whether it has any.

;   in:     DE = the cell
;   uses:   A, B, HL
mark_cell:
        ld a,e
        and %11111000
        or d
        rrca
        rrca
        rrca
        ld l,a
        ld h,high CHANGED_CELLS
        ld a,e
        call bit_of_x
        or (hl)
        ld (hl),a
        ld (cells_have_changed),a
        ld a,l
        call eighth
        or 128
        ld l,a
        ld (hl),a
        ret

; Copies a band's changed cells to the screen.
;   in:     A = the band
;   uses:   A, BC, DE, HL
show_changed_cells:
        ld l,a
        set 7,l
        ld h,high CHANGED_CELLS
        bit 7,(hl)
        ret z
        ld (hl),0
        add a,a
        add a,a
        add a,a
        ld l,a
.byte:  ld a,(hl)
        or a
        call nz,.eight_cells
        inc l
        ld a,l
        and 7
        jr nz,.byte
        ret
.eight_cells:
        push hl
        ld c,a
        ld (hl),0
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        ld b,h
        ld e,l
.bit:   sla c
        call c,.cell
        inc e
        ld a,c
        or a
        jr nz,.bit
        pop hl
        ret
.cell:  spend 330
        ld l,e
        ld a,b
        add a,high ATTRIBUTES
        ld d,a
        xor high (SCENERY^SCREEN)
        ld h,a
        ld a,(hl)
        ld (de),a
        ld a,b
        add a,a
        add a,a
        add a,a
        or high SCREEN
        ld d,a
        xor high (SCENERY^SCREEN)
        ld h,a
        rept 8
        ld a,(hl)
        ld (de),a
        inc h
        inc d
        endr
        ret

; For when the whole screen has been painted.
;   uses:   A, HL
forget_changed_cells:
        ld hl,CHANGED_CELLS
        xor a
.byte:  ld (hl),a
        inc l
        jr nz,.byte
        ret

        reserve_pages CHANGED_CELLS,1
