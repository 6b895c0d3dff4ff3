; Each of these may mean something else than it seems to.
        db exist later,exist(nowhere)   ;= 00 00 ;! defined below
low     equ 5
        db low+1,low +1                 ;= 01 01 ;! an operator only if a space
10      jp 2+10b                        ;= C3 06 00 ;! a binary number
later:  db "£"                          ;= C2 A3 ;! `£` makes the 2 bytes of its UTF-8
        dg ██......                     ;= C0 ;! several pixels of `█`
