        order 170
        export divide_bytes

; A divided by E. Dividing by zero gives 0 and leaves 0.
;   out:    D = the quotient, A = the remainder
;   uses:   B
divide_bytes:
        ld d,e
        inc e
        dec e
        jr nz,.divide
        xor a
        ret
.divide:
        ld d,a                  ; the dividend shifts out of D as the quotient shifts in
        xor a
        ld b,8
.bit:   sla d
        rla
        cp e
        jr c,.next
        sub e
        inc d
.next:  djnz .bit
        ret
