; Memory that is not on the tape.

; Names some bytes of the work area, which grows down from the scenery and starts as zeros.
reserve macro name,bytes
work_area = work_area-(bytes)
name    equ work_area
        endm

; Names some whole pages above the screen. They are contended, and start as anything.
reserve_pages macro name,pages
name    equ low_area
low_area = low_area+256*(pages)
        endm

work_area = SCENERY
low_area = LOW_MEMORY

; These come first, while the work area is aligned.
        ifdef LINKED_dots
        reserve DOT_PAGES,512
        reserve_dot_tables
        endif
        reserve game_state,GAME_STATE_BYTES
        assert low LOW_MEMORY = 0
