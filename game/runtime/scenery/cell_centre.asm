        order 20

; The pixel in the middle of a cell.
;   in:     DE = a cell
;   out:    D = y, E = x
;   uses:   A
centre_of_cell:
        call row_of_cell
        ex de,hl
        add hl,hl
        inc h
        inc l
        add hl,hl
        add hl,hl
        ex de,hl
        ret
