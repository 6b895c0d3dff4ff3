; Probes for ink in the scenery, in cells whose attribute has `value` in the bits of `mask`.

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

read_pixels macro
        ifdef LINKED_stamps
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
