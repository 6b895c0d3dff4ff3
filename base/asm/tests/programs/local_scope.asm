; Only by sjasmplus's rules does this assemble.
        org $8000
SCREEN  equ $4000
.size   equ 3
SPRITE  equ 7
.size   equ 4
        db SCREEN.size,SPRITE.size      ;= 03 04
count = 1
.step   equ 5
        db count.step                   ;= 05

        macro inner
        djnz .again
        endm
        macro outer
.again  inner
@.seen  nop
        endm
start:  outer                           ;= 10 FE 00
        dw start.seen                   ;= 05 80

        macro mark name
name    db low name
        endm
        mark .here : mark .here         ;= 08 09
        dup 1
.once   nop                             ;= 00
        edup
        dw .once                        ;= 0A 80
