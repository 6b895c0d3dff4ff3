; Firing. A bullet's velocity is in 256ths of a pixel, for each of its strides in a tick.

        order 10
        export launch,muzzle

; A velocity has a part of a pixel and whole ones, and FINE is the part of the position.
        fields bullets
PART_X          ds 1
FINE_X          ds 1
WHOLE_X         ds 1
PART_Y          ds 1
FINE_Y          ds 1
WHOLE_Y         ds 1
TICKS_LEFT      ds 1
                ds 1            ; where a script that takes a bullet for an actor finds HEADING
FIRER           ds 2
        endfields
        assert HEADING = TICKS_LEFT+1

; Makes a bullet at (muzzle), if its pool has room.
;   in:     HL = its kind, BC = its velocity on x, DE = that on y, IX = the firer
;   out:    Z if it had
;   uses:   everything but IX
launch: push ix
        push de
        push bc
        push hl
        pop iy
        call find_free_record
        hook bullet_record_found ; Z if there is one, which it must keep
        pop bc
        pop de
        pop hl
        push hl
        jr nz,.done
.fill:  spend 850
        ld (ix+FIRER),l
        ld (ix+FIRER+1),h
        ld (ix+PART_X),c
        ld (ix+WHOLE_X),b
        ld (ix+PART_Y),e
        ld (ix+WHOLE_Y),d
        ld hl,(muzzle)
        ld (ix+X),l
        ld (ix+Y),h
        ld (ix+FINE_X),128      ; the middle of the pixel
        ld (ix+FINE_Y),128
        call patch_fields
        call join_order
        xor a
.done:  pop ix
        ret

        assert (game_state & 15) = 0 && FIRER+2 = 16
        reserve muzzle,2
