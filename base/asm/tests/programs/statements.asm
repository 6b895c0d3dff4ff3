        org $8000
        ld a,1 : nop : nop:ret          ;= 3E 01 00 00 C9
one: two: jr one : jr two               ;= 18 FE 18 FC
        ld /* here */ a,2               // 3E 02 ;= 3E 02
/* not: nop
        /* nor */ nop
*/      scf                             ;= 37
        i=1 : dup 3 : db i*2 : i=i+1 : edup     ;= 02 04 06
        if 0 : nop : else : daa : endif         ;= 27
twice   macro : rla : rla : endm
        twice : twice : rra             ;= 17 17 17 17 1F
        .3 inc a                        ;= 3C 3C 3C
        .(1+1) db ':'                   ;= 3A 3A
