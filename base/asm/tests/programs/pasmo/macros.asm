bytes   macro first
        if nul first
        exitm
        endif
        db first
        .shift
        if not nul first
        db first+1
        endm

        bytes
        bytes 1,2                       ;= 01 03

        macro named,name
        local here
at_##name:
here:   db here
        endm
        named one                       ;= 02
        named two                       ;= 03
        db at_two                       ;= 03

        irp pair,bc,de
        push pair
        endm                            ;= C5 D5
count   equ 9
        rept 3,count,7,-1
        db count
        endm                            ;= 07 06 05
        db count                        ;= 09

each    macro pair
        rept -1
        if nul pair
        exitm
        endif
        pop pair
        .shift
        endm
        endm
        each af,hl                      ;= F1 E1
