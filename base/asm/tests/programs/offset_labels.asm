        org $8000
load+1  ld a,0                          ;= 3E 00
        ld (load),a                     ;= 32 01 80
set+2:  ld ix,0 : nop                   ;= DD 21 00 00 00
.to+1   jp .to                          ;= C3 0B 80
one+*   ld (ix+5),7                     ;= DD 36 05 07
two+*:  ld de,(.there)                  ;= ED 5B 15 80
.there
three+* jr $                            ;= 18 FE
four+1  equ 3
        dw set,set.to,one,two,three     ;= 07 80 0B 80 10 80 13 80 16 80
        db four                         ;= 04
