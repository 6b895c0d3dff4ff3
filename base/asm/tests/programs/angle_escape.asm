        macro bytes list
        db list
        endm
        bytes <"!!",0>                  ;= 21 21 00 ;! takes `!` between `<` and `>` for an escape
