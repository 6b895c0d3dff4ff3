; `edges bounce` for an actor that falls.

        order 270
        export rebound

; With the bumps of `fall`, if the actor was blocked before this tick's gravity was added.
WAS_ON_GROUND equ 4
; One that comes down more slowly than this stays down, so a walker can stand.
SLOWEST_REBOUND equ 64

; As `land`, but sends the actor back as fast as it came.
;   in:     A = the bumps of `fall`, BC = the gravity
;   uses:   A, DE, HL
rebound:
        ld l,(ix+FALL)
        ld h,(ix+FALL+1)
        bit 3,a
        jr nz,.turn
        bit 2,a
        jp z,land
        ld de,-SLOWEST_REBOUND
        ex de,hl
        add hl,de
        ex de,hl
        jp nc,land
        bit WAS_ON_GROUND,a
        jr z,.turn
        add hl,bc               ; or each bounce would be one tick shorter than the last
.turn:  push af
        call jump
        pop af
        and %0100
        ld (ix+STANDING),a
        ret
