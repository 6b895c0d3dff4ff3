; The box round a bullet's targets, where those are on a roster.

        order 85
        export widen_box_by_roster

;   in:     IX = the roster, DE and HL = the box
;   out:    DE and HL = the box
;   uses:   A, BC, IX, IYL
widen_box_by_roster:
        ld a,(ix+ROSTER_RECORDS)
        or a
        ret z
        ld iyl,a
        push ix
        ld c,(ix+ROSTER_POOL)
        ld b,(ix+ROSTER_POOL+1)
        push bc
        ld c,(ix+ROSTER_STRIDE)
        ld b,0
        pop ix
        call widen_box
        pop ix
        ld c,ROSTER_ENTRY_BYTES
        add ix,bc
        jr widen_box_by_roster
