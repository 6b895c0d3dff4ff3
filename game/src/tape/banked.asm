; The loader of a game for the 128K, which BASIC calls. It has the ROM load each block into its bank.
; Its stack is BASIC's, which is below all that is loaded.

LD_BYTES equ $0556
OPEN_CHANNEL equ $1601
PRINT_STRING equ $203C
UPPER_SCREEN equ 2
AT_CONTROL equ 22
FLAGS equ 1                     ; from IY
IN_128_BASIC equ 4              ; a bit of FLAGS
PAGING_PORT equ $7FFD
BASIC_ROM equ $10

; What is known of a block. A flag of 0 ends the list.
BLOCK_FLAG equ 0
BLOCK_BANK equ 1
BLOCK_ADDRESS equ 2
BLOCK_LENGTH equ 4
BLOCK_UNPACKED equ 6            ; where it is unpacked to, or 0
BLOCK_BYTES equ 8

        org LOADER

; Each block has a flag of its own. So after an error the tape can be wound back by any amount.
load_again:
        ld de,error_text
        ld bc,error_text_end-error_text
        call print

; Loads and unpacks the blocks in turn, and starts the game.
;   in:     IX = the next in the list
load_blocks:
        ld a,(ix+BLOCK_BANK)
        call page_in
        ld e,(ix+BLOCK_LENGTH)
        ld d,(ix+BLOCK_LENGTH+1)
        ld l,(ix+BLOCK_ADDRESS)
        ld h,(ix+BLOCK_ADDRESS+1)
        ld a,(ix+BLOCK_FLAG)
        push ix
        push hl
        push hl
        pop ix
        scf
        call LD_BYTES
        di
        pop hl
        pop ix
        jr nc,load_again
        ld e,(ix+BLOCK_UNPACKED)
        ld d,(ix+BLOCK_UNPACKED+1)
        ld a,d
        or a
        call nz,unpack
        ld de,BLOCK_BYTES
        add ix,de
        ld a,(ix+BLOCK_FLAG)
        or a
        jr nz,load_blocks
        jp ENTRY                ; the last block was bank 0's

;   in:     A = a bank
;   uses:   A, BC
page_in:
        or BASIC_ROM
        ld bc,PAGING_PORT
        out (c),a
        ret

;   in:     DE = some text, BC = its length
;   uses:   A, BC, DE, HL
print:  push bc
        push de
        ld a,UPPER_SCREEN
        call OPEN_CHANNEL
        pop de
        pop bc
        jp PRINT_STRING

error_text:
        db AT_CONTROL,0,0,"Tape error: rewind a little"
error_text_end:

blocks: include "blocks.asm"
        db 0

        include "unpack.asm"
        assert $ <= LOADER_END

; The rest runs once, and may then be loaded over. A 48K takes no notice of the port, and neither
; does a 128K whose paging is locked, so there the second byte is written over the first.
start:  di
        ld hl,$C000
        ld a,1
        call page_in
        ld (hl),1
        xor a
        call page_in
        ld (hl),0
        ld a,1
        call page_in
        dec (hl)
        jr nz,.has_no_banks
        ; The ROM lets an interrupt in after each block. In 128 BASIC, a +2A's would then page
        ; memory, and count down a byte of bank 7.
        res IN_128_BASIC,(iy+FLAGS)
        ld ix,blocks
        jp load_blocks
.has_no_banks:
        ei
        ld de,need_text
        ld bc,need_text_end-need_text
        jp print

need_text:
        db 13,13,"This game needs a 128K Spectrum",13,13
        db "If this is one, reset it and use"
        db "its tape loader, not 48 BASIC.",13
need_text_end:
