; Random numbers, from a 16-bit xorshift generator with the shifts 7, 9 and 8.

        order 100
        export random_below,seed_operand

        on start,40
.seed:  ld hl,SEED
        ld (random_state),hl
        endon

; A random number below A, where 0 stands for 256. Each is as likely, to 1 part in 256.
;   out:    A, and all 16 bits in DE
;   uses:   BC, DE, HL
random_below:
        ld c,a
        ld de,(random_state)
        ld a,d
        rra
        ld a,e
        rra                     ; bits 8 to 1, and bit 0 in the carry
        ld b,a
        ld a,0
        rra
        xor e
        ld e,a
        ld a,b
        xor d
        ld d,a                  ; x ^= x << 7
        srl a
        xor e
        ld e,a                  ; x ^= x >> 9
        xor d
        ld d,a                  ; x ^= x << 8
        ld (random_state),de
        ld a,c
        or a
        jr nz,.scale
        ld a,d
        ret
.scale: ld hl,0                 ; the top byte of A times DE
        times_byte
        ret

        reserve random_state,2

; The operand that tests poke to change the seed.
seed_operand equ start.seed+1
