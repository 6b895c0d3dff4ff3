wait    macro count,exit
        ld b,count
.loop:  djnz .loop
        jr exit
        endm

        macro pair value
        local here
here:   db value,low here
        endm

main:   wait 2,.done                    ;= 06 02 10 FE 18 06
        wait 1+2,.done                  ;= 06 03 10 FE 18 00
.done:  pair 7                          ;= 07 0C
        pair 8                          ;= 08 0E

total = 0
        rept 3,index
total = total+index
        if index = 1
        db $AA
        else
        db total
        endif
        endr                            ;= 00 AA 03

        ifdef main                      ;! takes the other branch
        if 0
        this is never read
        endif
        db 1                            ;= 01
        endif
        ifndef main                     ;! takes the other branch
        db 2
        endif
