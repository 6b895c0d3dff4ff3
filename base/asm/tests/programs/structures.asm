        struct Point
x       byte 1
y       byte 2
        ends

        struct Ship,1
at      Point 3
        align 4
word    word $1234
name    block 2,'?'
        ends

        org $8000
        db Point,Ship,Ship.at.y,Ship.word       ;= 02 08 02 04
origin  Point                           ;= 01 02
        Point ,9                        ;= 01 09
hero:   Ship {{5},$ABCD}                ;= 00 05 02 00 CD AB 3F 3F
        Ship 6,7                        ;= 00 06 07 00 34 12 3F 3F
ghost   Ship = $C000
        ld a,(ix+Ship.name)             ;= DD 7E 06
        dw origin.y,hero.at.y,ghost.word        ;= 05 80 0A 80 04 C0
