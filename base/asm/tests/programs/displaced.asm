        org $8000
        ld hl,stored                    ;= 21 03 80
stored: disp $C000
moved:  jr moved                        ;= 18 FE
        jp moved                        ;= C3 00 C0
        ent
        dw $                            ;= 08 80
        include "pasmo/expressions.asm" dialect pasmo
                                        ;= FD 12 05 FE 00 7F 00 02 00 7F DD 7E FD DD 7E FF
                                        ;= 10 08 02 0A 41 41 65 00
        db -1+2                         ;= 01
