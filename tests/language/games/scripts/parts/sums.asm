double: add hl,hl
        ret

lose_a_life:
        ld hl,var.lives
        dec (hl)
        ret
