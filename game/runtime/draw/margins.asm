; The margins round a sprite, for the beam and for erasing, are assembled to suit the game's tallest.
; They are narrowed in a room that has none so tall.

        order 146
        export narrow_margins

        on room_ready,40
        call narrow_margins
        endon

; Changes a byte of code that has this many times a pair of lines of margin in it.
margin_site macro address,times
        ld hl,address
        ld b,(times) & 255
        call narrow_margins.grow
        endm

;   uses:   A, BC, DE, HL
narrow_margins:
        ld hl,(present_room)
        ld h,0
        ld de,room_margins-1
        add hl,de
        ld b,(hl)
        ld hl,narrowed_by
        ld a,(hl)
        ld (hl),b
        sub b
        ld c,a                  ; the pairs that they grow by
        margin_site plan_sprite.ahead+1,4
        margin_site plan_sprite.erased+1,4
        margin_site wait_for_beam.line+1,2
        margin_site wait_for_beam.low_line+1,2
        hook margin_sites
        ret
.grow:  ld a,(hl)
.times: add a,c                 ; bytes wrap, so -1 times is 255 times
        djnz .times
        ld (hl),a
        ret

        reserve narrowed_by,1
