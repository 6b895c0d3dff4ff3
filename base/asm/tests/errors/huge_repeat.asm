        rept 65535
        rept 65535
        endm
        endm
