; Dots and changed cells. They are many and small, so they are not sorted with the sprites, but
; listed by bands of lines. A band is brought up to date before any sprite on it is drawn.

        order 140

        on margin_sites
        margin_site start_bands.first+1,-2
        margin_site plan_band.next+1,2
        margin_site plan_band.erase+1,2
        margin_site plan_band.wait+1,4
        endon

BANDS   equ 192/BAND_LINES

;   uses:   A, HL
start_bands:
        ld a,BANDS
        ld (bands_left),a
.first: ld a,(BANDS-1)*BAND_LINES-SPRITE_BELOW+1
        ld (band_is_due),a
        ld hl,bands_have_changed
        xor a
        cp (hl)
        ld (hl),a
        ret nz
        ld (bands_left),a
        ld (band_is_due),a
        ret

; Plans the lowest band that is left, and goes back to the sprite that is above it.
plan_band:
        exx
        ex de,hl
        ld hl,bands_left
        dec (hl)
        ld a,(hl)
        ld l,a
        rrca
        rrca
        rrca
        ld b,a                  ; its first line
.next:  sub BAND_LINES+SPRITE_BELOW-1
        jr nc,.due
        xor a
.due:   ld (band_is_due),a
        set 7,l
        set 6,l
        xor a
        hook band_checked       ; it ORs its notes of band L into A
        jr z,.unchanged
        spend_unit
        ex de,hl
        ld a,b
.erase: add a,BAND_LINES+SPRITE_ABOVE+LOG_BELOW-1
        plan_erasing
        ld de,(bands_left)
.wait:  sub SPRITE_ABOVE+SPRITE_BELOW+LOG_BELOW-2
        if SPRITE_BELOW >= BAND_LINES
        jr nc,.line
        xor a                   ; no sprite is so high that it ends with the first band
.line:
        endif
        ld d,a
        push de
        ld de,update_band
        push de
        exx
        jp plan_sprite
.unchanged:
        ex de,hl
        exx
        jp plan_sprite

; A step of the plan. It pops a line to wait for, with the band.
update_band:
        pop hl
        ld a,h
        cp ixl
        call nc,wait_for_beam
        ld a,l
        spend_unit
        or BAND_NOTES
        ld l,a
        hook band_updated       ; L = the band's notes
        default band_end
        ret
        enddefault

; In the pages of changed cells and of dots' rows, each band has a byte from here.
BAND_NOTES equ %11000000

; A sprite above this line does not reach the lowest band that is left. It lives in the `cp` that
; tests it.
band_is_due equ plan_sprite.band+1

        assert BAND_LINES = 32 && BAND_NOTES = %11000000
        assert 192+SPRITE_ABOVE+LOG_BELOW < 256
        reserve bands_left,1
        reserve bands_have_changed,1
