        define COUNTER b
        define STEP 1+LATER
        define LATER 2
        define QUIET
        ld COUNTER,STEP*2               ;= 06 05
        ifdef QUIET
        undefine QUIET
        endif
        ifdef QUIET
        db 1
        elseif LATER = 2
        db 2                            ;= 02
        elseif 1
        db 3
        else
        db 4
done    endif

        macro table name,values
name##_data db values
        endm
        table notes,<1,2>               ;= 01 02
        db done,notes_data              ;= 03 03

djnz    macro target
        dec c
        @djnz target
        endm
        djnz $                          ;= 0D 10 FE
