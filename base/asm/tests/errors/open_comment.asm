        nop
/* open
        nop
