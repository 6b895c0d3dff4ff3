; Only sjasmplus's rules allow the second `.size`, and by those `ret` is no instruction here.
        org $8000
ONE     equ 1
.size   equ 1
TWO     equ 2
.size   equ 2
ret                                     ;! taken for a label
        jr $                            ;= 18 FE
