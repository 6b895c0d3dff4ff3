record: ld (seen_a),a
        ld (seen_bc),bc
        ld (seen_de),de
        ld (seen_hl),hl
        ld hl,times_called
        inc (hl)
nothing_at_all:
        ret

add_up: add hl,de
        ret

halve:  sra h
        rr l
        ret

swap_axes:
        ld a,d
        ld d,e
        ld e,a
        or 1
        ret

absolute:
        ld a,77
        ret

seen_a: db 0
seen_bc:
        dw 0
seen_de:
        dw 0
seen_hl:
        dw 0
times_called:
        db 0
primes: db 2,3,5
