; Multiplying words.

        order 50
        export multiply

; HL times DE. What does not fit is lost, so signs need no care.
;   out:    HL
;   uses:   A, BC
multiply:
        ld a,h
        ld c,l
        ld hl,0
        ld b,16
        or a
        jr nz,.bit
        ld a,c                  ; a byte takes half the turns
        ld b,8
.bit:   add hl,hl
        sla c
        rla
        jr nc,.clear
        add hl,de
.clear: djnz .bit
        ret
