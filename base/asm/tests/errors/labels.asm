none+*  inc (ix+1)
1+1     nop
        db $$face
