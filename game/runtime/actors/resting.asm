; A traveller lives on while a screen is shown, but it has no turns there, and is not hit.

        order 136
        export FIRST_MAY_REST,SECOND_MAY_REST

; Traits of a pair of kinds.
FIRST_MAY_REST equ 3
SECOND_MAY_REST equ 4

        on hit_doubted
        call is_resting
        ret c
        endon

;   in:     IX = the first, HL = the second, IY = the pair
;   out:    carry if either rests
is_resting:
        scf
        bit FIRST_MAY_REST,(iy+PAIR_TRAITS)
        jr z,.second
        bit IN_TURNS,(ix+FLAGS)
        ret z
.second:
        bit SECOND_MAY_REST,(iy+PAIR_TRAITS)
        jr z,.awake
        inc hl
        bit IN_TURNS,(hl)
        dec hl
        ret z
.awake: ccf
        ret

        assert FLAGS = 1
