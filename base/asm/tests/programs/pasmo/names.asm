base    org 8000h
10      nop                             ;= 00
        page ld a,[hl]                  ;= 7E
        word
xh:     dw page,word,x$h                ;= 01 80 02 80 02 80
.top:   db defined xh,defined never     ;= FF 00
other:  dw .top,base                    ;= 08 80 00 80
