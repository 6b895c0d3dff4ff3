; Paging a 128K's banks in at $C000. Bank 0 is there at all other times, so only this module runs
; while another is, and it and the stack are below $C000.
;
; Data in a bank is named by a far address: one word, with the bank in its top four bits and the
; offset there, in units of four bytes, in the rest. A word from $8000 up is a plain address.

        order 10
        export paged_bank

; The interrupt's work is in bank 0 too.
        on interrupt_start
        ld a,(paged_bank)
        push af
        or a
        call nz,page_home
        endon

        on interrupt_end
        pop af
        or a
        call nz,page_bank
        endon

; With this bit the ROM stays 48 BASIC's, which has the font.
BASIC_ROM equ %10000
; After the first 128, a run of copies and the head of a packed block may be read before it slides.
WINDOW_BYTES equ 128+24

;   in:     HL = a far address
;   out:    A = its bank, HL = where it is when that is paged in
locate_far:
        xor a
        bit 7,h
        ret nz
        ld a,h
        add hl,hl
        add hl,hl
        set 7,h
        set 6,h
        rept 4
        rrca
        endr
        and 7
        ret

; Copies from a bank to the start of `bank_window`.
;   in:     A = the bank, HL = the address in it, BC = how many bytes
;   out:    HL = the copy
;   uses:   A, BC
copy_to_window:
        push de
        ld de,bank_window
        push de
        call page_bank
        ldir
        pop hl
        pop de
        jr page_home

; Reads four bytes.
;   in:     HL = their far address
;   out:    DE and BC = their two words, HL = the far address after them
;   uses:   A
fetch_far:
        push hl
        call locate_far
        call page_bank
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        pop hl
        inc hl
        bit 7,h
        jr z,page_home
        rept 3
        inc hl
        endr

; An interrupt that comes before `paged_bank` is 0 puts the other bank back, and one that comes
; after takes it that bank 0 is there. So the port is written both before and after.
;   uses:   A
page_home:
        xor a
        call write_paging_port
        xor a

;   in:     A = the bank
;   uses:   A
page_bank:
        ld (paged_bank),a
write_paging_port:
        push bc
        ld bc,PAGING_PORT
        or BASIC_ROM
        out (c),a
        pop bc
        ret

; Reads a byte from a bank. Only the interrupt may call it.
;   in:     C = the bank, HL = the address in it
;   out:    A
peek_bank:
        push bc
        ld a,c
        ld bc,PAGING_PORT
        or BASIC_ROM
        out (c),a
        ld a,(hl)
        push af
        ld a,BASIC_ROM
        out (c),a
        pop af
        pop bc
        ret

paged_bank:
        db 0

; Bit 7 of an address tells whether it is in the window's first 128 bytes.
        ds -$ & 127
bank_window:
        ds WINDOW_BYTES

        assert $ <= $C000
