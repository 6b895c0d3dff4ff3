        sll (hl)                        ;= CB 36
        ld ixh,ixl                      ;= DD 65
        xor iyl                         ;= FD AD
        in f,(c)                        ;= ED 70
        in (c)                          ;= ED 70
        out (c),0                       ;= ED 71
        rlc (ix+1),b                    ;= DD CB 01 00
        set 7,(iy-2),a                  ;= FD CB FE FF
