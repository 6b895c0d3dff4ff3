; The frame interrupt. It comes first in the program, because its address is fixed.

        order 30
        export border_colour,on_interrupt.return

        assert $ = VECTOR_BYTE*$0101

; Starts the beam's clock again and shows the border, which so never changes in mid-frame.
;
; SP may be in a sprite's data, which is always popped into BC. So pushing BC mends the word that
; the return address overwrote, and the rest is done on a stack of the interrupt's own.
on_interrupt:
        ex (sp),hl
        ld (.return+1),hl
        pop hl
        push bc
        pop bc
        ld (.stack+1),sp
        ld sp,on_interrupt
        push af
        hook interrupt_start    ; uses A, and may push a word for `interrupt_end`
        ld a,(clock)
        ld (clock_at_interrupt),a
        ld a,(frames_until_due)
        dec a
        jp pe,.long_overdue
        ld (frames_until_due),a
.long_overdue:
        ld a,(border_colour)
        out ($FE),a
        hook interrupt          ; it must keep all but AF
        hook interrupt_end      ; uses A
        pop af
.stack: ld sp,0
        ei
.return:
        jp 0

; Goes over to IM 2, and times a frame. All 257 bytes of the table are equal, as a peripheral may
; drive the bus.
;   uses:   A, BC, DE, HL
install_interrupt:
        ld hl,VECTOR_TABLE
        ld de,VECTOR_TABLE+1
        ld bc,256
        ld (hl),VECTOR_BYTE
        ld a,h
        ldir
        ld i,a
        im 2
        ei
        find_beam
        ret

border_colour:
        db FIRST_BORDER
