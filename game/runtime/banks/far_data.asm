; Reading long data from a bank, to anywhere. It is read from a copy in `bank_window`, which slides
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
        slide_if_due
        endon

;   in:     HL = a place in the window
;   out:    HL = where that byte now is
slide_if_due macro
        bit 7,l
        if bank_window & 128
        call z,slide_window
        else
        call nz,slide_window
        endif
        endm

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
        slide_if_due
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
        ld bc,-bank_window & $FFFF
        add hl,bc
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
