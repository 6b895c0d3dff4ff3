one:
_out:   jr 1f
two:
_out:   jr 2b
three:  jr _out
        dw twice
twice = 1
twice = 2
        ld hl,(ix+127)
