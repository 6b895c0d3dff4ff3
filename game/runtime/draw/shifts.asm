; For each shift to the right, a page of what is left in a byte, and a page of what spills from it.

        order 80

        on start,10
        call make_shift_tables
        endon

;   uses:   B, DE, HL
make_shift_tables:
        ld l,0
.value: ld h,high SHIFT_TABLES
        ld d,l
        ld e,0
        ld b,8
.shift: ld (hl),d
        inc h
        ld (hl),e
        inc h
        srl d
        rr e
        djnz .shift
        inc l
        jr nz,.value
        ret

        reserve_pages SHIFT_TABLES,16
