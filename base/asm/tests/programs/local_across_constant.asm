; Sjasmplus would refuse this, and so there is nothing to warn of.
start:  jr .done                        ;= 18 00
SIZE    equ 3
.done:  dw start.done                   ;= 02 00
        macro repeat count
max_count equ count
        endm
        repeat 4
        db max_count                    ;= 04
