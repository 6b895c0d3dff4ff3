; Memory that is not on the tape.

        order 20
        export game_state,work_area,low_area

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

        hook aligned_memory     ; the work area is still aligned to 512 bytes
        if STATE_IS_LOW         ; in contended memory, as the game would not otherwise fit
game_state equ VECTOR_TABLE-GAME_STATE_BYTES
        else
        reserve game_state,GAME_STATE_BYTES
        endif
        assert low LOW_MEMORY = 0
