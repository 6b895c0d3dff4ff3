        org $8001
        ds 2,7                          ;= 07 07
        align 4                         ;= 00
        assert $ = $8004
        assert last-$ = 5, "five bytes follow"
        include "parts\part.asm"        ;= C9 62 63
        org $8009                       ;= 00 00
last:   nop                             ;= 00
        end last
        nothing after the end is read
