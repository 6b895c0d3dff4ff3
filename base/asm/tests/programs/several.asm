        ld hl,$,de,$                    ;= 21 00 00 11 03 00
        sub a,,b : add a,,c             ;= 97 90 87 81
        bit 0,a,,1,b                    ;= CB 47 CB 48
        srl a,a                         ;= CB 3F CB 3F
        add de,bc                       ;= EB 09 EB
        adc de,hl                       ;= EB ED 5A EB
        sub de,de                       ;= B7 EB ED 62 EB
        db "ab"Z,"cd"C,'e'C             ;= 61 62 00 63 E4 E5
