; A bullet flies in strides, each too short to jump over a wall. Bullets' records are 16 bytes, and
; start on multiples of 16, so that L alone finds a field.

        order 60
        export take_stride,take_whole_stride,take_straight_stride,strides_left,bullet_of_field

; Takes a stride, or jumps to `gone` if that leaves the play area. `across` and `down` say on which
; axes this kind ever moves.
;   in:     HL = the address of the bullet's X
;   out:    HL again; D = y, E = x, and BC = the same before
;   uses:   A
take_stride macro across,down,gone
        ld c,(hl)
        inc l
        ld b,(hl)
        if across
        add_velocity c
        leave_if_wrapped gone
        else
        ld e,c
        rept down*(WHOLE_X-Y)
        inc l
        endr
        endif
        if down
        add_velocity b
        endif
        finish_stride across,down,gone
        endm

; The same for a kind whose strides are always whole pixels.
take_whole_stride macro across,down,gone
        ld c,(hl)
        inc l
        ld b,(hl)
        if across
        rept WHOLE_X-Y
        inc l
        endr
        ld a,c
        add a,(hl)
        leave_if_wrapped gone
        else
        ld e,c
        endif
        if down
        ld a,l
        add a,WHOLE_Y-Y-across*(WHOLE_X-Y)
        ld l,a
        ld a,b
        add a,(hl)
        endif
        finish_stride across,down,gone
        endm

; The same for a kind that also keeps to one axis, and needs no BC. Its velocity is in PART_X.
take_straight_stride macro across,down,gone
        if across
        ld a,(hl)
        inc l
        ld d,(hl)
        inc l
        add a,(hl)
        leave_if_wrapped gone
        else
        ld e,(hl)
        inc l
        ld a,(hl)
        inc l
        add a,(hl)
        ld d,a
        endif
        leave_if_outside down,gone
        dec l
        if across
        dec l
        ld (hl),e
        else
        ld (hl),d
        dec l
        endif
        assert PART_X = Y+1
        endm

;   in:     A and the carry = x plus the velocity at HL
;   out:    E = that x
;   uses:   A
leave_if_wrapped macro gone
        ld e,a
        rra                     ; the carry differs from the sign if x has gone round
        xor (hl)
        jp m,gone
        endm

;   in:     D = y, E = x; A = y too if the bullet has moved `down` or up
;   uses:   A
leave_if_outside macro down,gone
        if down || AREA_TOP > 0 || AREA_BOTTOM < 191
        if down = 0
        ld a,d
        endif
        if AREA_TOP > 0
        sub AREA_TOP
        endif
        cp AREA_BOTTOM-AREA_TOP+1
        jp nc,gone
        endif
        if AREA_LEFT > 0 || AREA_RIGHT < 255
        ld a,e
        sub AREA_LEFT
        cp AREA_RIGHT-AREA_LEFT+1
        jp nc,gone
        endif
        endm

; Takes HL back from the last velocity that was read to the bullet's X, and stores its place.
;   in:     E = x; A = y if the bullet has moved `down` or up, or else B
;   out:    D = y
;   uses:   A
finish_stride macro across,down,gone
        if down
        ld d,a
        else
        ld d,b
        endif
        leave_if_outside down,gone
        ld a,l
        if down
        sub WHOLE_Y-Y
        ld l,a
        ld (hl),d
        dec l
        else
        sub across*(WHOLE_X-Y)+1
        ld l,a
        endif
        if across
        ld (hl),e
        endif
        endm

add_velocity macro coordinate
        inc l
        ld a,(hl)
        inc l
        add a,(hl)
        ld (hl),a
        inc l
        ld a,coordinate
        adc a,(hl)
        assert PART_X = Y+1 && FINE_X = Y+2 && WHOLE_X = Y+3
        assert PART_Y = Y+4 && FINE_Y = Y+5 && WHOLE_Y = Y+6
        endm

        reserve strides_left,1

;   in:     HL = the address of any of a bullet's fields
;   out:    IX = the bullet
;   uses:   A
bullet_of_field:
        ld a,l
        and %11110000
        ld ixl,a
        ld a,h
        ld ixh,a
        ret

        assert Y = X+1
