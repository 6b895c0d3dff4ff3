        ifdef __SJASMPLUS__
        db _SJASMPLUS,__SJASMPLUS__>>16 ;= 01 01
        endif
        undefine *
        ifndef _SJASMPLUS
        db 2                            ;= 02
        endif
        define N 3
        define+ N 4
        db N                            ;= 04
        if !exist GUARD
GUARD   equ 5
        endif
        db GUARD                        ;= 05
