start:  lb a,1
        ld b,(1234)
        ld a,1 2
        db "open
        db 12x
start:  ld a,
        ds never
        include "missing.asm"
        endif
later   equ 1
