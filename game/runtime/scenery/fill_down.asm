        order 45

; Fills memory with pushes, which take a quarter of the time of LDIR. An interrupt writes below SP,
; so the last two bytes are not pushed.
;   in:     HL = the address after the last byte, B = how many times 32 bytes, A = the byte
;   out:    HL = the first byte
;   uses:   B, DE
fill_down:
        ld (.stack+1),sp
        ld sp,hl
        ld d,a
        ld e,a
        jr .first
.next:  push de
.first: rept 15
        push de
        endr
        djnz .next
        ld hl,-1
        add hl,sp
.stack: ld sp,0
        ld (hl),a
        dec hl
        ld (hl),a
        ret
