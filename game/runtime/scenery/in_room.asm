        order 60

; Is a cell one of the present room's, and not one of a panel's?
;   in:     DE = the cell
;   out:    carry if it is
;   uses:   A
is_in_room:
        push hl
        call in_a_screen
        pop hl
        scf
        ret nz
        ld a,e
        and 31
        sub AREA_LEFT/8
        cp (AREA_RIGHT-AREA_LEFT+1)/8
        ret nc
        ld a,e
        and %11100000
        or d
        rlca
        rlca
        rlca
        sub AREA_TOP/8
        cp (AREA_BOTTOM-AREA_TOP+1)/8
        ret
