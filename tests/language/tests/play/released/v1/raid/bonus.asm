; Doubles what each kill is worth.
;   uses:   HL
double_bonus:
        ld hl,var.bonus
        sla (hl)
        ret
