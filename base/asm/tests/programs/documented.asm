; Three rules of ours that are not sjasmplus's.
        org $8000
LEVEL   equ 1
        ifdef LEVEL                     ;! takes the other branch
        db 1                            ;= 01
        else
        db 2
        endif
n_x     equ 3
q_x     equ 4
        macro pick n
        db n_x                          ;! puts a parameter or a `define` in this name
        endm
        pick q                          ;= 03
        cp a,9                          ;= FE 09 ;! makes `cp a` and a second `cp`
