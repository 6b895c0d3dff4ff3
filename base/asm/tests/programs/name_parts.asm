; Only by sjasmplus's rules does this assemble.
        macro table name,size?
name_start ds size?,size?
my_name_end
        endm
        table one,1                     ;= 01
        table two,2                     ;= 02 02
        define WHICH two
        db one_start,my_one_end,WHICH_start     ;= 00 01 01

        macro inner
        db value
        endm
        macro outer value
        inner
        endm
        outer 9                         ;= 09

        macro bytes list
        db list
        endm
        bytes <5,6 !> 3,"a!!">          ;= 05 FF 61 21
