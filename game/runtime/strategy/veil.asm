; Fog on the screen. The scenery is kept whole, and a cell with fog is given the same ink and paper
; on its way to the screen. VEIL has the fog that is shown, which follows one side's.

        order 40
        export view_side,refresh_veil

        on tidy,30
        call refresh_veil
        endon

        on cell_shown
        call veil_cell
        endon

        on room_painted,30
        call lower_veil
        endon

; How many bytes of it change in a tick.
VEIL_BYTES_A_TICK equ 2*FRAMES_A_TICK

; Starts a room behind the first side's fog, and a screen behind none.
;   uses:   A, BC, DE, HL
lower_veil:
        call in_a_screen
        sub 1
        sbc a,a
        and 1
        ld l,a
        call view_side
        call fog_in_view
        ld de,VEIL
        ld b,FOG_BYTES
.byte:  ld a,(hl)
        and c
        ld (de),a
        inc l
        inc e
        djnz .byte
        ret

; `view`.
;   in:     L = the side, or 0 for no fog
;   uses:   A
view_side:
        ld a,l
        ld (viewed_side),a
        ld a,1
        ld (fog_has_changed),a
        ret

;   out:    HL = the fog of the side in view; C = 255, or 0 if there is none
;   uses:   A
fog_in_view:
        ld a,(viewed_side)
        ld l,a
        add a,255
        sbc a,a
        ld c,a
        jp fog_of_side

; Brings a little more of the screen into line with the fog.
;   uses:   A, BC, DE, HL
refresh_veil:
        ld a,(fog_has_changed)
        or a
        ret z
        call fog_in_view
        ld de,VEIL
        ex de,hl
        ld b,VEIL_BYTES_A_TICK
.byte:  ld a,(de)
        and c
        xor (hl)
        jr nz,.differs
.next:  inc e
        inc l
        ld a,l
        cp FOG_BYTES
        jr nz,.byte
        xor a
        ld (fog_has_changed),a
        ret
.differs:
        push hl
        push af
        xor (hl)
        ld (hl),a
        pop af
        ld h,high CHANGED_CELLS
        call mark_eight_cells
        pop hl
        djnz .next
        ret

; Hides a cell that has just been given its colours, if it has fog and is on the screen.
;   in:     DE = the address of its attribute
;   uses:   A
veil_cell:
        bit 7,d
        ret nz
        call is_veiled
        ret z
        ld a,FOG_ATTRIBUTE
        ld (de),a
        ret

;   in:     DE = the address of an attribute
;   out:    NZ if its cell has fog
;   uses:   A
is_veiled:
        push hl
        ld a,d
        xor e
        and 7
        xor e
        rrca
        rrca
        rrca
        ld l,a
        ld h,high VEIL
        ld a,(hl)
        or a
        jr z,.known
        push bc
        ld a,e
        call bit_of_x
        and (hl)
        pop bc
.known: pop hl
        ret

; Copies the scenery's colours to the screen, never showing what is behind the fog.
;   in:     HL and DE = the first of each
;   uses:   A, DE, HL
show_veiled_colours:
        call is_veiled
        ld a,(hl)
        jr z,.clear
        ld a,FOG_ATTRIBUTE
.clear: ld (de),a
        inc hl
        inc de
        ld a,d
        cp high (ATTRIBUTES+768)
        jr nz,show_veiled_colours
        ret

        assert (high ATTRIBUTES & 7) = 0
        reserve_pages VEIL,1
        reserve viewed_side,1
