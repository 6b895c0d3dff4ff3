; Unpacking data in Einar Saukas's ZX0 format, version 2.
;
; The data is blocks of three sorts: fresh bytes, a repeat of what is some distance back, and a
; repeat from the same distance as the last. The first block is fresh. A bit before each of the
; others is 1 for a new distance. A 0 means the same distance after fresh bytes, and fresh bytes
; after a repeat.

        order 160
        export unpack

;   in:     HL = the packed data, DE = where it goes
;   uses:   A, BC, DE, HL
unpack:
        hook unpack_start       ; it may change HL
        ld bc,1
        ld (repeat_distance),bc
        ld a,c
        ld (packed_bits),a
.fresh: call unpack_length
        default fresh_bytes     ; it keeps A
        ldir
        enddefault
        call unpack_bit
        jr c,.new_distance
        call unpack_length
.repeat:
        call repeat_bytes
        hook repeat_done        ; HL = the packed data. It keeps A, BC and DE
        call unpack_bit
        jr nc,.fresh
.new_distance:
        call unpack_distance
        ret nz
        ld a,(hl)               ; the distance's last byte has the length's first bit
        inc hl
        rra
        ld a,0
        call finish_number
        inc bc
        jr .repeat

; A distance is a number of 128s, less the top seven bits of the byte after it. 256 of them is
; the end of the data.
;   out:    NZ at the end; HL = that byte
;   uses:   A, BC
unpack_distance:
        call unpack_bit
        ld a,1
        call finish_number
        ld a,b
        or a
        ret nz
        push hl
        ld a,(hl)
        ld h,c
        ld l,b
        and %11111110
        ld c,a
        sbc hl,bc
        srl h
        rr l
        ld (repeat_distance),hl
        pop hl
        xor a
        ret

; Copies bytes from the last distance back.
;   in:     BC = how many, DE = where they go
;   out:    DE = after them
;   uses:   BC
repeat_bytes:
        push hl
        push de
        ex de,hl
        ld de,(repeat_distance)
        or a
        sbc hl,de
        pop de
        ldir
        pop hl
        ret

; Reads a number whose digits are as they are.
;   out:    BC; HL moves on through the data
;   uses:   A
unpack_length:
        call unpack_bit
        ld a,0

; A number's first binary digit is 1, and is left out. A 0 comes before each further digit, and a
; 1 after the last.
;   in:     carry = its first bit, A = 1 if its digits are inverted
;   out:    BC; HL moves on
;   uses:   A
finish_number:
        ld (digits_are_inverted),a
        ld bc,1
.digit: ret c
        call unpack_bit
        ld a,(digits_are_inverted)
        adc a,0
        rra
        rl c
        rl b
        call unpack_bit
        jr .digit

; Bits come eight to a byte, highest first, and each byte is where its first bit is needed.
;   out:    carry; HL moves on
;   uses:   A
unpack_bit:
        push bc
        ld bc,(packed_bits)
        rrc c
        jr nc,.in_hand
        ld b,(hl)
        inc hl
.in_hand:
        ld (packed_bits),bc
        ld a,b
        and c
        add a,255
        pop bc
        ret

        reserve packed_bits,2   ; which bit was read last, and its byte
        reserve repeat_distance,2
        reserve digits_are_inverted,1
