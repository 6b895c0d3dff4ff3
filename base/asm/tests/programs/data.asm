        byte 1 : word 2 : block 2,3     ;= 01 02 00 03 03
        dz "ab"                         ;= 61 62 00
        dc "ab",1,"c",'d'               ;= 61 E2 01 E3 64
        dd $12345678,"abcd"             ;= 78 56 34 12 64 63 62 61
        dh "01 FF",2a                   ;= 01 FF 2A
        dg ..##..## #-------            ;= 33 80
        db %1111'0000,0q17,"\E"         ;= F0 0F 1B
        db 3<?5,3>?5,-1>>>24            ;= 03 05 FF
FLAG    equ ~$80
        db ~$81,FLAG                    ;= 7E 7F
        incbin parts/letters.txt,-2     ;= 63 64
        incbin <parts/letters.txt>,,1   ;= 61
