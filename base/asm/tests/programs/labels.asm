        org $8000
first:  jr .done                        ;= 18 00
.done   jp second.done                  ;= C3 06 80
second
nop                                     ;= 00
.done:  djnz .done                      ;= 10 FE
  third: jp c,first                     ;= DA 00 80
z:      jp z,z                          ;= CA 0B 80
