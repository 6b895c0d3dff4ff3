; Names from further down may decide addresses.
        org BASE
        ds last-first,$EE               ;= EE EE EE
        if BASE > $4000
first:  call used                       ;= CD 08 80
        else
first:
        endif
last:
where = used+1
        dw where                        ;= 09 80
        ifused used
used:   ret                             ;= C9
        endif
        ifused unused
unused: nop
        endif
BASE    equ $8000
