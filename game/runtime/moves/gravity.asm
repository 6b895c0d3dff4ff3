; Falling. FALL is the actor's speed downwards, in 64ths.

        order 180
        export fall,land,jump

        fields optional,140
FALL            ds 2
STANDING        ds 1
CLIMBING        ds 1
        endfields

        on entry_noted,10
        copy_field ix+ENTRY_FALL,ix+FALL
        copy_field ix+ENTRY_FALL+1,ix+FALL+1
        copy_field ix+ENTRY_CLIMBING,ix+CLIMBING
        endon

        on follower_moved,20
        copy_field ix+FALL,iy+FALL
        copy_field ix+FALL+1,iy+FALL+1
        copy_field ix+Y_FRACTION,iy+Y_FRACTION
        copy_field ix+CLIMBING,iy+CLIMBING
        endon

FASTEST_FALL equ 8*64
FASTEST_RISE equ TOP_SPEED*64
        assert low FASTEST_FALL = 0 && low FASTEST_RISE = 0

; One tick of gravity. `land` must follow, unless the actor is leaving the room.
;   in:     HL = the mover, BC = the gravity
;   out:    A = the bumps
;   uses:   everything but IX
fall:
        iflinked ladders
        ld a,(ix+CLIMBING)
        or a
        jr z,.unheld
        xor a
        ld (ix+STANDING),a
        jr stop_falling
.unheld:
        endif
        bit 7,(ix+FALL+1)
        jr nz,.in_the_air
        push bc
        push hl
        ld de,$0100
        call try_move
        pop hl
        pop bc
        iflinked rebound
        set WAS_ON_GROUND,a
        endif
        ret nz
.in_the_air:
        push hl
        ld l,(ix+FALL)
        ld h,(ix+FALL+1)
        ld a,h
        add a,high FASTEST_RISE
        cp high (FASTEST_RISE+FASTEST_FALL)
        jr c,.pull
        bit 7,h
        ld hl,FASTEST_FALL
        jr z,.pull
        ld hl,-FASTEST_RISE
.pull:  add hl,bc
        ld a,h
        cp high FASTEST_FALL
        jp m,.limited
        ld hl,FASTEST_FALL
.limited:
        ld (ix+FALL),l
        ld (ix+FALL+1),h
        add hl,hl
        add hl,hl
        ld c,(ix+Y_FRACTION)
        ld b,0
        add hl,bc
        ld (ix+Y_FRACTION),l
        ld d,h
        ld e,b
        ret                     ; to the mover

;   in:     A = the bumps of `fall`
;   uses:   A
land:   ld (ix+STANDING),0
        and %1100
        ret z
        and %0100
        ld (ix+STANDING),a

stop_falling:
        ld (ix+FALL),0
        ld (ix+FALL+1),0
        ret

;   in:     HL = the speed upwards
;   uses:   A, HL
jump:   call negate
        ld (ix+FALL),l
        ld (ix+FALL+1),h
        xor a
        ld (ix+STANDING),a
        ld (ix+CLIMBING),a
        ld (ix+Y_FRACTION),a
        ret
