; Probes say whether a run of pixels meets something that blocks. All take
;   in:     D = y and E = x of the first pixel, B = the length
;   out:    carry if it does
;   uses:   A, BC, HL
; A cell blocks if the bits of `mask` are `value` in its byte of `table`, which `read` loads.

        order 280
        export never_blocked,read_byte,read_colour,cell_point,cell_row,cell_column

never_blocked:
        or a
        ret

read_byte macro
        ld a,(hl)
        endm

read_colour macro
        iflinked stamps
        call bare_colour
        else
        ld a,(hl)
        endif
        endm

; Leaves Z set if the cell at HL blocks.
test_cell macro read,mask,value
        read
        and mask
        cp value
        endm

; How many cells a run is on, given its first pixel in A.
count_cells macro
        and 7
        add a,b
        add a,7
        take_eighth
        ld b,a
        endm

; One pixel, whatever B is.
cell_point macro table,read,mask,value
        find_cell table
        read
        and mask
        xor value
        cp 1
        ret
        endm

cell_row macro table,read,mask,value
        find_cell table
        ld a,e
        count_cells
.cell:  test_cell read,mask,value
        scf
        ret z
        inc l
        djnz .cell
        or a
        ret
        endm

cell_column macro table,read,mask,value
        find_cell table
        ld a,d
        count_cells
.cell:  test_cell read,mask,value
        scf
        ret z
        ld a,l
        add a,32
        ld l,a
        adc a,h
        sub l
        ld h,a
        djnz .cell
        or a
        ret
        endm
