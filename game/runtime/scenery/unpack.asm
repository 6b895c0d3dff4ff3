; Unpacking data in Einar Saukas's ZX0 format, version 2.
;
; The data is blocks of three sorts: fresh bytes, a repeat of what is some distance back, and a
; repeat from the same distance as the last. The first block is fresh. A bit before each of the
; others is 1 for a new distance. A 0 means the same distance after fresh bytes, and fresh bytes
; after a repeat.
;
; Bits come eight to a byte, highest first, and each byte is where its first bit is needed. A holds
; those that are left, and then a 1. They are used in pairs, so only the first bit of a number, or
; the one after a digit, can be a byte's first.

        order 160
        export unpack

;   in:     HL = the packed data, DE = where it goes
;   uses:   A, BC, DE, HL
unpack:
        hook unpack_start       ; HL = the data
        ld bc,-1
        ld (.back+1),bc
        inc bc
        ld a,%10000000
.fresh: inc c
        add a,a
        call z,.next_bits
        call nc,.digits
        default fresh_bytes     ; as LDIR, but for the flags
        ldir
        enddefault
        add a,a
        jr c,.new_distance
        inc c
        add a,a
        call z,.next_bits
        call nc,.digits
.repeat:
        push hl
.back:  ld hl,0
        add hl,de
        ldir
        pop hl
        hook repeat_done        ; HL = the data again. It must keep all but the flags
        add a,a
        jr nc,.fresh

; A distance is a number of 128s, less the top seven bits of the byte after it. That number's digits
; are inverted, so it is read as a negative one. 256 is the end of the data.
.new_distance:
        ld c,-2
        add a,a
        call z,.next_bits
        call nc,.digits
        inc c
        ret z
        ld b,c
        ld c,(hl)
        inc hl
        rr b                    ; the carry is the 1 that ended the number
        rr c                    ; and now the length's first bit
        ld (.back+1),bc
        ld bc,1
        call nc,.digits
        inc bc
        jp .repeat

; A number's first binary digit is 1, and is left out. A 0 comes before each further digit, and a 1
; after the last. This shifts them into BC, when the first 0 has been read.
.digits:
        add a,a
        rl c
        rl b
        add a,a
        jr nc,.digits
        ret nz
        call .next_bits
        jr nc,.digits
        ret

.next_bits:
        ld a,(hl)
        inc hl
        rla
        ret
