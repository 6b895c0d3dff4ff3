; Steps of long multiplication and division, for routines that have no time for a call.

        order 190

; A times DE. Neither has a sign.
;   in:     HL = 0
;   out:    AHL
;   uses:   B
times_byte macro
        ld b,8
.bit:   add hl,hl
        rla
        jr nc,.clear
        add hl,de
        adc a,0
.clear: djnz .bit
        endm

; The next binary place of A over C.
;   in:     A = the remainder so far
;   out:    carry = the digit, A = the new remainder
divide_step macro
        add a,a
        jr c,.fits
        cp c
        jr c,.next
.fits:  sub c
        or a
.next:  ccf
        endm
