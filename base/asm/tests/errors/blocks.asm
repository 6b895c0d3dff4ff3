        endm
        endmodule
        local x
        if 1
        else
        else
        endif
        page 1
        ld hl,(hl)
        db "\x41"
        struct Point
x       nop
