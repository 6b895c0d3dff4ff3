; Runs an `on touch` that may put the actor elsewhere, or have it removed. Either stops the search.
;   in:     HL = the handler
;   out:    carry if the search is to stop
;   uses:   everything but IX
touch_until_moved:
        ld e,(ix+X)
        ld d,(ix+Y)
        push de
        call call_hl
        pop de
        ret c
        ld a,(ix+STATE)
        cp 1
        ret c
        ld l,(ix+X)
        ld h,(ix+Y)
        sbc hl,de
        ret z
        scf
        ret
