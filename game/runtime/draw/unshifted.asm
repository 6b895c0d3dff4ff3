; Laying a box of a frame's pixels on the screen, through the tables of shifts. A byte of the screen
; takes what spills from one pair and what is left of the next, so it is read and written once.
;
; The code for the widest line is written out. A box enters it as late as leaves the right number of
; columns, and pops the pairs that it does not show on the way to the next line.

        order 115
        export lay_box

        on box_found
        jp lay_box
        endon

;   in:     as `box_found` says
;   uses:   A, BC, DE, HL, IY
lay_box:
        ld d,a
        add a,a
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld (.pixels+1),hl
        ld iyl,b
        srl e
        ld a,e
        sub d
        cp c
        ld h,STORE_AT_DE_OPCODE ; the last column has only a spill
        jr c,.pairs
        ld a,c
        ld h,NOP_OPCODE
.pairs: ld c,a                  ; those of a line that are shown
        sub e
        add a,.line-.next_cell
        ld (.next+1),a
        ld a,h
        ld (.last),a
        srl b
        srl b
        ld a,c
        add a,a
        add a,c
        add a,a
        ld e,a
        ld a,(box_shift)
        add a,a
        jr z,.is_aligned
        add a,high SHIFT_TABLES
        ld (.page+1),a
        ld a,d
        cp 1
        sbc a,a
        and -SPILL_BYTES & 255  ; nothing spills into the frame's own first column
        ld d,a
        ld a,c
        add a,a
        add a,a
        add a,a
        add a,e
        add a,d
        ld e,a
        ld hl,.last-SPILL_BYTES
        jr .chosen
.is_aligned:
        srl b
        ld hl,.aligned_end
.chosen:
        xor a
        ld d,a
        sbc hl,de
        ld (.enter+1),hl
        inc c
        ld a,(clock)            ; each pair, and a line's end, takes a quarter of a unit, or an eighth
.spend: add a,b
        dec c
        jr nz,.spend
        ld (clock),a
        pop de
        ld iyh,e
        ld (.done+1),sp
.pixels:
        ld hl,0
        read_by_stack
.page:  ld h,0
        jp .line

        rept WIDEST_UNSHIFTED
        pop bc
        ld a,(de)
        or c
        xor b
        ld (de),a
        inc e
        endr
.aligned_end:
        jp .below

.shifted:
        rept WIDEST_UNSHIFTED
        lay_spill
        pop bc
        lay_pair
        ld (de),a
        inc e
        ld a,(de)
        endr
        assert $-.shifted = 14*WIDEST_UNSHIFTED
        lay_spill
.last:  ld (de),a
.below: dec iyl
        jr z,.done
        ld e,iyh
        inc d
        ld a,d
        and 7
.next:  jr nz,.line
.next_cell:
        ld a,e
        add a,32
        ld e,a
        ld iyh,a
        jr c,.in_cell
        ld a,d
        sub 8
        ld d,a
.in_cell:
        or d
        jr .next
.done:  ld sp,0
        ret
        rept WIDEST_UNSHIFTED
        pop bc
        endr
.line:  ld a,(de)
.enter: jp 0

; Lays the pair in BC over A, through the page H.
lay_pair macro
        ld l,c
        or (hl)
        ld l,b
        xor (hl)
        endm

lay_spill macro
        inc h
        lay_pair
        dec h
        endm

SPILL_BYTES equ 6
STORE_AT_DE_OPCODE equ $12
NOP_OPCODE equ $00
