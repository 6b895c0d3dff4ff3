        org $FFFF
        ld a,1
