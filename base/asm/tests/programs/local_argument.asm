        macro wait exit
.done:  jr exit
        endm
start:  wait .done                      ;= 18 00 ;! looks for this label in the macro
.done:  ret                             ;= C9
