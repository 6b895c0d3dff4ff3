; Dots and changed cells. They are many and small, so they are not sorted with the sprites, but
; listed by bands of 16 lines. A band is brought up to date before any sprite on it is drawn.

BANDS   equ 12

;   uses:   A
start_bands:
        xor a
        ld (next_band),a
        ld (band_is_due),a
        ifdef LINKED_dots
        ret
        endif
        ld a,(cells_have_changed)
        or a
        ret nz
        jr sweep_bands.finish

; Does the bands that a sprite on this line could reach.
;   in:     A = the line
;   uses:   F, IX and the alternate set
sweep_bands:
        exx
        push af
.band:  ld a,(next_band)
        cp BANDS
        jr nc,.no_more
        ld l,a
        inc a
        ld (next_band),a
        xor a
        ifdef LINKED_dots
        ld h,high DOT_PAGES
        or (hl)
        inc h
        or (hl)
        endif
        ifdef LINKED_changed_cells
        ld h,high CHANGED_CELLS
        set 7,l
        or (hl)
        endif
        call nz,update_band
        call bottom_of_band
        sub SPRITE_BELOW-1
        jr nc,.due
        xor a
.due:   ld (band_is_due),a
        ld b,a
        pop af
        push af
        cp b
        jr nc,.band
        pop af
        exx
        ret
.no_more:
        call .finish
        pop af
        exx
        ret
.finish:
        xor a
        ld (cells_have_changed),a
        dec a
        ld (band_is_due),a
        ld (next_band),a
        ret

update_band:
        spend 570
        call bottom_of_band
        add a,SPRITE_ABOVE
        ld ixh,a
        call erase_sprites
        call bottom_of_band
        sub SPRITE_BELOW
        jr nc,.wait
        xor a
.wait:  cp ixl
        call nc,wait_for_beam
        ifdef LINKED_changed_cells
        ld a,(next_band)
        dec a
        call show_changed_cells
        endif
        ifdef LINKED_dots
        ld a,(next_band)
        dec a
        call redraw_dots
        endif
        ret

; The first line after the present band.
;   out:    A
bottom_of_band:
        ld a,(next_band)
        rept 4
        add a,a
        endr
        ret

; The highest line on which a sprite would reach the next band. It lives in the `cp` that tests it.
band_is_due equ draw_sprites.band+1

        reserve next_band,1
        reserve cells_have_changed,1
