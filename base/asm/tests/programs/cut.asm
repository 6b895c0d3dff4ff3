        org $8000
        add a,table                     ;= C6 02 ;! 32770 does not fit in a byte, and is cut to 2
table:  db 1                            ;= 01
        db -129                         ;= 7F ;! is cut to 127
        ld hl,65537                     ;= 21 01 00 ;! does not fit in a word, and is cut to 1
        ds 2,$1FF                       ;= FF FF ;! is cut to 255
        d24 $123456,$1000001            ;= 56 34 12 01 00 00 ;! does not fit in three bytes
        dup 2,n
        db 256+n                        ;= 00 01 ;! 256 does not fit
        edup
        db 255,-128,~$80,low table      ;= FF 80 7F 02
