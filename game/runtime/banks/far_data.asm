; Reading long data from a bank, to anywhere. It is read from a copy in `BANK_WINDOW`, which slides
; on once 128 bytes of that have been read.

        order 20
        export copy_far

        on unpack_start
        call open_window
        endon

        on fresh_bytes
        call copy_from_window
        endon

        on repeat_done
        bit 7,l
        call nz,slide_window
        endon

; Between two checks, a run of copies and the head of a packed block may be read.
WINDOW_BYTES equ 128+24

;   in:     HL = the far address of a length and so many bytes, DE = where those go
;   uses:   A, BC, DE, HL
copy_far:
        call open_window
        ld c,(hl)
        inc l
        ld b,(hl)
        inc l

;   in:     HL = a place in the window, DE = where the bytes go, BC = how many
;   out:    HL and DE = after them, BC = 0
copy_from_window:
        bit 7,l
        call nz,slide_window
        rept 8
        ldi
        ret po
        endr
        jr copy_from_window

;   in:     HL = a far address
;   out:    HL = the window, which starts there
open_window:
        push af
        push bc
        call locate_far
        ld (window_bank),a
        jr fill_window

;   in:     HL = a place in the window
;   out:    HL = the window, which now starts with the byte that was there
slide_window:
        push af
        push bc
        ld h,0
        ld bc,(window_source)
        add hl,bc
fill_window:
        ld (window_source),hl
        ld a,(window_bank)
        ld bc,WINDOW_BYTES
        call copy_to_window
        pop bc
        pop af
        ret

        reserve window_bank,1
        reserve window_source,2
