        opt pop
        opt --syntax=aZ
        opt --syntax=B
        ld (5),a
        opt --zxnext
