; Kinds with spare records. A script can go on after an actor that it runs as has been removed, and
; no newcomer may have that record until it is over. Every such record's address is on the stack.

        order 190
        export find_unheld_record,stack_top

        on record_wanted
        bit HAS_SPARES,(iy+KIND_TRAITS)
        jp nz,find_unheld_record
        endon

; `find_free_record` for such a kind.
;   uses:   A, B, DE, HL
find_unheld_record:
        push bc
        call first_record
        call count_alive
        pop bc
        cp (iy-KIND_MOST_ALIVE)
        jr nc,.none
        call first_record
.try:   ld a,(hl)
        or a
        call z,is_held
        jr z,.found
        add hl,de
        djnz .try
.none:  jp refuse_record
.found: push hl
        pop ix
        ret

;   in:     HL = a record
;   out:    NZ if its address is on the stack
;   uses:   A
is_held:
        push de
        ex de,hl
        ld hl,2
        add hl,sp
.word:  ld a,(stack_top)
        cp l
        jr nz,.look
        ld a,(stack_top+1)
        cp h
        jr z,.known
.look:  ld a,(hl)
        inc hl
        xor e
        jr nz,.other
        ld a,(hl)
        xor d
.other: inc hl
        jr nz,.word
        inc a
.known: ex de,hl
        pop de
        ret

; A test's steps have a stack of their own.
stack_top:
        dw stack+STACK_BYTES

        assert STATE = 0
