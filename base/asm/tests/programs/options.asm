        org $8000
        opt --syntax=B
        ld a,(5)                        ;= 3E 05
        ld a,[5] : ld b,[hl]            ;= 3A 05 00 46
        out (254),a : in a,(c)          ;= D3 FE ED 78
        opt push reset listoff -Wno-rdlow
        ld a,(5)                        ;= 3A 05 00
        opt pop
        ld hl,(5)                       ;= 21 05 00
        opt reset --syntax=abfwM --reversepop
        sub a,b                         ;= 90
        add a,m                         ;= 86
        pop bc,hl : pop de,,af          ;= E1 C1 F1 D1
        push bc,hl                      ;= C5 E5
        opt --syntax=s
n_x     equ 3
q_x     equ 4
        macro pick n
        db n_x
        endm
        pick q                          ;= 03
