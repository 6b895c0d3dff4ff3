        org 100
        db -1+2,2+3*4,(2+3)*4,7/2       ;= 01 0E 14 03
        db 7 % 4,7 mod 4,5&3,1|2,3^1    ;= 03 03 01 03 02
        db 1<<2+1,$80>>3,~1 & $FF       ;= 08 10 FE
        db 1<2,1==2,1!=2,1 && 0,!0      ;= FF 00 FF 00 FF
        db high $1234+1,low later       ;= 13 CD
        ld a,(1+2)*3                    ;= 3E 09
        ld a,(1+2)                      ;= 3A 03 00
        ld a,(ix-1+2)                   ;= DD 7E 01
        ld (iy+back),back               ;= FD 36 FD FD
        db $                            ;= 83
later   equ latest+1
latest  equ $ABCC
back    equ -3
