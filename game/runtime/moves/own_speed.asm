        order 60
        export own_speed

        fields optional,50
SPEED           ds 2
        endfields

; The speed of an actor whose scripts change it, from 0 to TOP_SPEED.
;   out:    BC, in 256ths
;   uses:   A
own_speed:
        ld bc,0
        ld a,(ix+SPEED+1)
        or a
        ret m
        ld b,TOP_SPEED
        cp TOP_SPEED/4
        ret nc
        ld c,(ix+SPEED)
        sla c
        rla
        sla c
        rla
        ld b,a
        ret
