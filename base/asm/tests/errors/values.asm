start:  ld a,(ix+128)
        jr far
        bit 8,a
        jp strat
        db 1/0
        assert far < 100, "far is too far"
loop    equ loop+1
        ds 200
far:    org 0
        nop
