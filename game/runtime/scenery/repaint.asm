        order 50

; Paints a cell's tile again, and has the screen show it.
;   in:     DE = the cell
;   uses:   A, BC, HL
repaint_cell:
        hook cell_repaint       ; DE = the cell
        spend 600
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        call paint_tile
        hook cell_repainted     ; DE = the cell
        jp mark_cell
