; From a node's ways to the place that an actor makes for.

        order 70

; Takes two ways at once only if the second still holds after the first: else the node between
; them may be no better than this one.
;   in:     A = ways, HL = the node, DE = a routine that gives a node's ways in A and keeps C
;   out:    D = y, E = x; no carry
;   uses:   A, BC, HL
aim_along_ways:
        ld c,a
        spend 285
        ld a,c
        and %0101               ; of two opposite ways, one will do
        add a,a
        cpl
        and c
        ld c,a
        and %0011
        jr z,.aim
        cp c
        jr z,.aim
        inc hl
        rrca
        jr c,.beside
        dec hl
        dec hl
.beside:
        call .ways
        or %0011
        and c
        ld c,a
.aim:   ld de,(node_centre)
        aim_on_axis e
        aim_on_axis d
        or a
        ret
.ways:  push de
        ret

; Takes an axis's two ways from the bottom of C.
aim_on_axis macro coordinate
        ld a,coordinate
        rr c
        jr nc,.not_on
        add a,8
.not_on:
        rr c
        jr nc,.not_back
        sub 8
.not_back:
        ld coordinate,a
        endm
