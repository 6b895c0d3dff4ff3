; Probes for ink in the scenery, in cells whose attribute has `value` in the bits of `mask`.

        order 290
        export pixel_point,pixel_row,pixel_column,pixel_box

pixel_point macro mask,value
        call find_pixel
        read_pixels
        and c
        ret z
        ink_blocks mask,value
        endm

pixel_row macro mask,value
        call find_pixel
.pixel: read_pixels
        and c
        call nz,.ink
        ret c
        rrc c
        jr nc,.same_byte
        inc l
.same_byte:
        djnz .pixel
        or a
        ret
.ink:   ink_blocks mask,value
        endm

pixel_column macro mask,value
        call find_pixel
.pixel: read_pixels
        and c
        call nz,.ink
        ret c
        inc h
        ld a,h
        and 7
        call z,.next_cell
        djnz .pixel
        or a
        ret
.next_cell:
        enter_next_cell
.ink:   ink_blocks mask,value
        endm

; A probe for ink in a box, a column of bytes at a time.
;   in:     D = top, E = left, B = lines, C = pixels across
;   out:    carry if there is any in a cell that blocks
;   uses:   A, BC, DE, HL
pixel_box macro mask,value
        spend 400
        push bc
        call find_pixel
        pop de
.byte:  xor a
.bit:   or c
        dec e
        jr z,.scan
        rrc c
        jr nc,.bit
.scan:  ld c,a
        ld b,d
        push hl
.line:  read_pixels
        and c
        jr nz,.ink
.clear: inc h
        ld a,h
        and 7
        call z,.next_cell
        djnz .line
        pop hl
        inc l
        ld c,%10000000
        ld a,e
        or a
        jr nz,.byte
        ret
.ink:   call .blocks
        jr nc,.clear
        pop hl
        ret
.next_cell:
        enter_next_cell
.blocks:
        ink_blocks mask,value
        endm

read_pixels macro
        iflinked stamps
        call bare_pixels
        else
        ld a,(hl)
        endif
        endm

; Returns with the carry set if the ink at HL is in a cell that blocks.
ink_blocks macro mask,value
        if mask = 0
        scf
        else
        push hl
        ld a,h
        call eighth
        and 3
        add a,high SCENERY_COLOURS
        ld h,a
        read_colour
        pop hl
        and mask
        xor value
        cp 1
        endif
        ret
        endm

;   in:     D = y, E = x
;   out:    HL = its byte in the scenery, C = its bit
;   uses:   A
find_pixel:
        push bc
        ld a,e
        call bit_of_x
        pop bc
        ld c,a
        ld l,d
        ld h,high LINE_TABLE
        ld a,e
        call eighth
        or (hl)
        inc h
        ld h,(hl)
        ld l,a
        ld a,h
        xor high (SCENERY^SCREEN)
        ld h,a
        ret
