; Pictures that pack better a column at a time, from the top down, than in the screen's own order.

        order 176
        export unpack_columns

        on picture_unpacked
        call unpack_columns
        endon

; The columns are unpacked on the screen, which is first blacked out, and sorted from there.
;   in:     HL = two words: the picture's packed columns, and its packed colours
;   uses:   A, BC, DE, HL
unpack_columns:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld de,SCENERY_COLOURS
        call unpack
        call black_out
        pop hl
        ld de,SCREEN
        call unpack
        ld hl,SCREEN
        ld e,l
.column:
        ld c,high SCENERY
.cell:  ld d,c
        rept 8
        ld a,(hl)
        ld (de),a
        inc hl
        inc d
        endr
        ld a,e
        add a,32
        ld e,a
        jr nc,.cell
        ld c,d                  ; the next third
        ld a,d
        cp high SCENERY_COLOURS
        jr nz,.cell
        inc e
        bit 5,e
        jr z,.column
        ret
