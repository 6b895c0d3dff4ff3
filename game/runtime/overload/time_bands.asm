; What the bands can add to the time for which a sprite is missing.

        order 60

; A changed cell takes about a pair of lines. Up to this many in each band do not fall behind the
; beam, so only one band's worth of those counts.
CELLS_AT_BEAM_SPEED equ BAND_LINES/2

; Tells `latest_start` that time, in pairs of lines.
;   uses:   A, BC, DE, HL
time_bands:
        ld bc,BANDS*256
        iflinked dots
        ld a,(free_dot)         ; four bytes and half a pair for each
        take_eighth
        add a,b
        ld c,a
        endif
        iflinked changed_cells
        ld hl,CHANGED_CELLS+BAND_NOTES
        ld d,0                  ; the most in a band, at the beam's speed
.band:  ld a,(hl)
        cp d
        jr c,.next
        ld d,a
        sub CELLS_AT_BEAM_SPEED
        jr c,.next
        ld d,CELLS_AT_BEAM_SPEED
        call .add
.next:  inc l
        djnz .band
        ld a,d
        else
        xor a
        endif
.add:   add a,c
        ld c,a
        sbc a,a
        or c
        ld c,a
        ld (latest_start.bands+1),a
        ret
