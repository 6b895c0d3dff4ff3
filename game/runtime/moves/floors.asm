; Platforms and the tops of ladders, which stop only what comes down on them.

        order 190
        export floor_probe

; The probe of the row below an actor that falls. `solid` is that of its own rule.
floor_probe macro solid
        push bc
        call solid
        pop bc
        ret c
        jp probe_floors
        endm

; Probes a row of pixels for the top of a platform or of a ladder.
probe_floors:
        ld a,d
        and 7
        ret nz
        iflinked ladders
        ld a,(ix+CLIMBING)
        or a
        jr z,.probe
        ld a,d
        call is_at_ladder
        ccf
        ret nc
.probe:
        endif
        find_cell CELL_FLAGS
        ld a,e
        count_cells
.cell:  ld a,(hl)
        and PLATFORM
        scf
        ret nz
        iflinked ladders
        call is_top_of_ladder
        ret c
        endif
        inc l
        djnz .cell
        or a
        ret
