; Tiles that only a `change` of their whole kind can alter, and that are too many for a bit each.
; A room's record starts with a byte for each of `tiles_as_one`: the bits in which what it has
; become differs from it.

        order 140
        export outcome_of_all

        on tiles_change
        call note_change_of_all
        endon

        on changes_reset
        call forget_changes_of_all
        endon

;   in:     B = a tile, C = what all of those become
;   uses:   A, DE, HL
note_change_of_all:
        push bc
        call record_of_room
        pop bc
        ld de,tiles_as_one
        ld a,CHANGED_AS_ONE
.tile:  push af
        ld a,(de)
        xor (hl)
        cp b
        jr nz,.next
        ld a,(de)
        xor c
        ld (hl),a
.next:  inc de
        inc hl
        pop af
        dec a
        jr nz,.tile
        ret

;   in:     IY = the class of such a tile
;   out:    A = what it has become
;   uses:   BC, HL
outcome_of_all:
        call record_of_room
        ld c,(iy+CLASS_GOES)
        ld b,0
        add hl,bc
        ld a,(first_tile)
        xor (hl)
        ret

;   uses:   BC, HL
forget_changes_of_all:
        call record_of_room
        ld b,CHANGED_AS_ONE
.tile:  ld (hl),0
        inc hl
        djnz .tile
        ret
