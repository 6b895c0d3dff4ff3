        define ONE TWO
        define TWO ONE
        db ONE
