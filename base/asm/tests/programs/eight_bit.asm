; Saved as Windows-1251: Привет
        db "Да",'я'                     ;= C4 E0 FF
        ld hl,"й"                       ;= 21 E9 00
        db "Р°"                         ;= D0 B0
