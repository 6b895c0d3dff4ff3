        org $8000
        db abs -3                       ;= 03
        db abs(2-7),abs 4-5,-abs -1     ;= 05 FF FF
        dw abs+1,abs*1,abs              ;= 0B 80 0A 80 0A 80
; A label may still be called so.
abs:    dw abs - 2                      ;= 08 80 ;! an operator only if a space
