; The frames of an unpacked sheet. Each is a byte that says how it is kept, and then up to two planes:
; its ink, and what is opaque. A 0 ends them.

        order 20

; Puts a sheet's next frame into PRESENT_PIXELS, where the one before it is.
;   in:     A = how it is kept, HL = its planes, IX = its shape
;   out:    HL after those
;   uses:   A, BC, DE, IY
next_pixels:
        hook frame_read         ; it jumps if A is a way of its own
        ld d,h
        ld e,l
        cp MASKED_FRAME
        jr nz,pair_planes
        call count_pairs
        add hl,bc
        ex de,hl
        call pair_planes
        ex de,hl
        ret

; Makes PRESENT_PIXELS of two planes.
;   in:     HL = the ink, DE = what is opaque
;   out:    HL and DE after those
;   uses:   A, BC, IY
pair_planes:
        call count_pairs
        ld iy,PRESENT_PIXELS
.pair:  ld a,(de)
        inc de
        ld (iy+0),a
        xor (hl)
        ld (iy+1),a
        inc iy
        inc iy
        cpi
        jp pe,.pair
        ret

;   out:    BC = how many a frame has
count_pairs:
        ld c,(ix+SHAPE_PLANE_BYTES)
        ld b,(ix+SHAPE_PLANE_BYTES+1)
        ret

; Copies a frame's pixels from HL to DE.
;   out:    HL and DE after them
;   uses:   BC
copy_frame_pixels:
        call count_pairs
        sla c
        rl b
        ldir
        ret
