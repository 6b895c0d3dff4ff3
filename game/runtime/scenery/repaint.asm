; Paints a cell's tile again, and has the screen show it.
;   in:     DE = the cell
;   uses:   A, BC, HL
repaint_cell:
        ifdef LINKED_network
        call note_damaged_cell
        endif
        spend 600
        ld hl,TILE_MAP
        add hl,de
        ld a,(hl)
        call paint_tile
        ifdef LINKED_kept_text
        call paint_kept_character
        endif
        jp mark_cell
