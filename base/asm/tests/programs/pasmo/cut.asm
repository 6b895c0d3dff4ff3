        ld a,300                        ;= 3E 2C ;! is cut to 44
        dw 65535+3                      ;= 02 00 ;! is cut to 2
abs     db abs -3                       ;= 01
