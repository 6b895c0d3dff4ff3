; `seed from title`. It counts ticks, so the same keys still give the same game.

        order 200
        export stir_on_title

        on tick,50
        call stir_on_title
        endon

; Adding takes the generator off its own sequence, of which a later start would only skip a part.
;   uses:   A, DE, HL
stir_on_title:
        ld a,(present_room)
        cp TITLE_SCREEN
        ret nz
        ld hl,(random_state)
        ld de,40503             ; 65,536 over the golden ratio
        add hl,de
        ld a,h
        or l
        jr nz,.stirred
        add hl,de               ; the generator would never leave 0
.stirred:
        ld (random_state),hl
        ret
