        db $FF,#FF,0xFF,0FFh,&FF,255    ;= FF FF FF FF FF FF
        db %101,101b,0b101,17q,0Bh      ;= 05 05 05 0F 0B
        db 'A',"A"+128,-1               ;= 41 C1 FF
        db "a\n\"",'it''s',';'          ;= 61 0A 22 69 74 27 73 3B
        dw $1234,-2                     ;= 34 12 FE FF
