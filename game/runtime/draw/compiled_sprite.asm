; Sprites that are compiled to code. It draws two lines that are eight apart between steps down the
; screen, since both leave their cells at once. HL is on one and DE on the other.

        order 50
        export start_compiled,cell_below,leave_cells,leave_cell

; Starts such code.
;   uses:   A, BC, HL
start_compiled macro least_t_states
        spend_on_step least_t_states+58
        find_top_line
        endm

;   out:    HL = the top left byte, B = the lines left in its cell, negated
;   uses:   A
find_top_line macro
        pop hl
        ld a,h
        or -8
        ld b,a
        endm

; Points DE eight lines below HL.
;   uses:   A
cell_below macro
        ld d,h
        ld a,l
        add a,32
        ld e,a
        call c,third_below
        endm

; Takes DE into the next third of the screen.
;   uses:   A
third_below:
        ld a,d
        add a,8
        ld d,a
        ret

; Finishes a step down the screen when DE and HL have left the bottom lines of their cells.
;   out:    B = -8
;   uses:   A
leave_cells:
        ld a,e
        add a,32
        ld e,a
        jr c,leave_cell
        ld a,d
        sub 8
        ld d,a

; The same for HL alone.
leave_cell:
        ld b,-8
        ld a,l
        add a,32
        ld l,a
        ret c
        ld a,h
        add a,b
        ld h,a
        ret
