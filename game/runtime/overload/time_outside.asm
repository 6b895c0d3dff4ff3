        order 50

; What a sprite takes whose centre is outside the play area.
;   in:     BC = the address of the actor's Y, H = the time of its whole frame
;   out:    H
;   uses:   A, L
time_outside:
        push hl
        ld hl,BEYOND_X-Y
        add hl,bc
        call .is_near
        call c,.is_near
        pop hl
        rr h                    ; at most half of it can be seen
        bit 7,h
        res 7,h
        ret nz
        ld h,UNSEEN_TIME
        ret
.is_near:
        ld a,(hl)
        inc hl
        inc hl
        add a,SPRITE_BELOW
        cp 2*SPRITE_BELOW+1
        ret

UNSEEN_TIME equ 24 >> TIME_SHIFT

        assert BEYOND_Y = BEYOND_X+2
