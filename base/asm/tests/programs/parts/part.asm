        ret
        incbin "letters.txt",1,2
