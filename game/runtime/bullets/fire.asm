; Firing. A bullet's velocity is in 256ths of a pixel, for each of its strides in a tick.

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
        ifdef LINKED_referrers
        push af
        call z,clear_referrers
        pop af
        endif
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
