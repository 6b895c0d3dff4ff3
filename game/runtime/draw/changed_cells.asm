; Cells of the scenery that the screen does not show yet. There is a bit for each, and a band's note
; counts them, roughly.

        order 160

        on band_checked,10
        ld h,high CHANGED_CELLS
        or (hl)
        endon

        on band_updated
        push hl
        call show_changed_cells
        pop hl
        endon

; The first room's text and stamps are counted before it is ready.
        on start,30
        call forget_changed_cells
        endon

        on room_ready,20
        call forget_changed_cells
        endon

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

;   in:     HL = their byte, A = their bits
;   uses:   A, L
mark_eight_cells:
        or (hl)
        cp (hl)
        ret z
        ld (hl),a

; Notes the band of the byte at HL.
;   uses:   A, L
note_changed_band:
        ld a,l
        rept 4
        rrca
        endr
        and 7
        or BAND_NOTES
        ld l,a
        ld (bands_have_changed),a
        inc (hl)
        ret nz
        dec (hl)
        ret

; Copies a band's changed cells to the screen.
;   in:     L = the band's note
;   uses:   A, BC, DE, HL
show_changed_cells:
        ld h,high CHANGED_CELLS
        ld a,(hl)
        or a
        ret z
        ld (hl),0
        ld a,l
        rept 4
        add a,a
        endr
        ld l,a
        spend 570
        ld b,16
        xor a
.byte:  or (hl)
        call nz,.eight_cells
        inc l
        djnz .byte
        ret
.eight_cells:
        push bc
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
        pop bc
        ret
.cell:  spend_unit
        ld l,e
        ld a,b
        add a,high ATTRIBUTES
        ld d,a
        xor high (SCENERY^SCREEN)
        ld h,a
        ld a,(hl)
        ld (de),a
        hook cell_shown
        ld a,b
        add a,a
        add a,a
        add a,a
        or high SCREEN
        ld d,a
        xor high (SCENERY^SCREEN)
        ld h,a
        rept 8,line
        ld a,(hl)
        ld (de),a
        if line < 7
        inc h
        inc d
        endif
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

        assert BAND_LINES = 32
        reserve_pages CHANGED_CELLS,1
