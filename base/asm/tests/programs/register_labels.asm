        org $8000
        module glyph
A:      db 1                            ;= 01
        endmodule
        dw glyph.A                      ;= 00 80
b       djnz b                          ;= 10 FE
hl:     call hl : jp nz,b : jp hl       ;= CD 05 80 C2 03 80 E9
        ld a,(b) : ld a,b : ld a,(hl)   ;= 3A 03 80 78 7E
        ld de,+hl : dw b,hl+1           ;= 11 05 80 03 80 06 80
De:     ld a,(De)                       ;= 1A ;! takes this for a label
