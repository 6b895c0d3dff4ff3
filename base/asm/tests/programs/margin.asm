; In the first column a word may be a label, an instruction or a directive.
org $8000
di                                      ;= F3 ;! a word in the first column
jp end                                  ;= C3 11 80
dw end-page                             ;= 0B 00
page db -1                              ;= FF
word dw word                            ;= 07 80
display
out ld a,(display)                      ;= 3A 09 80
low: jr low                             ;= 18 FE
.byte ret                               ;= C9
.db 1,2                                 ;= 01 02
end
        .dw end                         ;= 11 80
