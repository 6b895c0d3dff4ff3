        order 340
        export touch_until_moved

; Runs an `on touch` that may put the actor elsewhere, or have it removed. Either stops the search.
;   in:     HL = the handler, A = the bits of a distance that make it elsewhere
;   out:    carry if the search is to stop
;   uses:   everything but IX
touch_until_moved:
        ld e,(ix+X)
        ld d,(ix+Y)
        push af
        push de
        call call_hl
        pop de
        pop hl
        ret c
        ld a,(ix+STATE)
        cp 1
        ret c
        ld c,(ix+X)
        ld b,(ix+Y)
        call sides
        ld a,b
        or c
        and h
        add a,255
        ret
