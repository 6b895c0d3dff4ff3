; A directive of this name has to be indented.
        org $8000
tapend
        jr tapend                       ;= 18 FE
