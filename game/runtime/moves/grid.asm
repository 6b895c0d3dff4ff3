; Moving on a grid. An actor keeps its HEADING until it is in line on both axes, and there takes
; the first of a list of ways that is free.

        order 210

        fields optional,80
EARLY_TURN      ds 1
        endfields

        on follower_moved,10
        copy_field ix+EARLY_TURN,iy+EARLY_TURN
        endon

; What is known of a kind on its grid.
GRID_MOVER equ 0
GRID_SCOUT equ 2                ; the mover that ways are tried with
GRID_MASK equ 4
GRID_PHASES equ 5               ; its x and y when it is in line, in the bits of the mask
GRID_LOOK equ 7                 ; how far a way must be free
GRID_NEVER_REVERSES equ 8

; Takes a tick's steps.
;   in:     BC = the speed in 256ths, IY = the grid, HL = a routine that lists ways at its HL
;   out:    A = the bumps
;   uses:   everything but IX and IY
grid_go:
        ld (way_lister),hl
        ld a,c
        add a,(ix+X_FRACTION)
        ld (ix+X_FRACTION),a
        ld a,b
        adc a,0
        ret z
        ld b,a
.pixel: push bc
        call grid_pixel
        pop bc
        or a
        ret nz
        djnz .pixel
        ret

; Goes a pixel on, or into line.
;   out:    A = the bumps
;   uses:   BC, DE, HL
grid_pixel:
        call way_into_line
        jr nz,.between
        call choose_way
        jr nz,.head
        ld a,(way_last_tried)
        ret
.between:
        ld b,a
        ld a,(iy+GRID_NEVER_REVERSES)
        dec a
        and c
        and (ix+EARLY_TURN)
        jr nz,.head
        ld a,c
        and (ix+HEADING)
        jr z,.step
.head:  ld b,a
        ld (ix+HEADING),a
        cpl
        and (ix+EARLY_TURN)
        ld (ix+EARLY_TURN),a
.step:  set MOVED,(ix+FLAGS)
        ld a,b
        ld b,1
        call step_of_bits
        ld l,(iy+GRID_MOVER)
        ld h,(iy+GRID_MOVER+1)
        push iy
        call call_hl
        pop iy
        ret

; Outside the play area an actor is never in line.
;   out:    Z if it is; or else C = both ways of the axis that is out, A = the shorter way in
way_into_line:
        ld c,%0011
        iflinked beyond
        bit OUTSIDE,(ix+FLAGS)
        jr z,.inside
        ld a,(ix+BEYOND_X)
        or (ix+BEYOND_X+1)
        ld a,(ix+BEYOND_X+1)
        jr nz,.beyond
        ld c,%1100
        ld a,(ix+BEYOND_Y+1)
.beyond:
        cp $80
        jr .back_if_carry
.inside:
        endif
        ld a,(ix+X)
        sub (iy+GRID_PHASES)
        and (iy+GRID_MASK)
        jr nz,.past_line
        ld c,%1100
        ld a,(ix+Y)
        sub (iy+GRID_PHASES+1)
        and (iy+GRID_MASK)
        ret z
.past_line:
        add a,a
        cp (iy+GRID_MASK)
.back_if_carry:
        ld a,%0101
        jr nc,.known
        add a,a
.known: and c
        ret

; Takes the first free way of those that the lister gives.
;   out:    A = the way, and Z if none is free
;   uses:   BC, DE, HL
choose_way:
        ld hl,0
        ld (grid_ways+2),hl
        xor a
        ld (last_resort),a
        ld (way_last_tried),a
        call .list
        ld a,(ix+HEADING)
        call opposite_way
        bit 0,(iy+GRID_NEVER_REVERSES)
        jr nz,.forbidden
        xor a
.forbidden:
        cpl
        ld c,a
        ld hl,grid_ways
        ld b,4
.way:   ld a,(hl)
        inc hl
        and c
        push bc
        push hl
        call nz,.if_free
        pop hl
        pop bc
        ret nz
        djnz .way
        ld a,(last_resort)
        or a
        ret z
.if_free:
        ld (way_last_tried),a
        ld b,(iy+GRID_LOOK)
        call step_of_bits
        ld l,(iy+GRID_SCOUT)
        ld h,(iy+GRID_SCOUT+1)
        push iy
        call try_move
        pop iy
        ld a,0
        jr nz,.known
        ld a,(way_last_tried)
.known: or a
        ret
.list:  ld hl,(way_lister)
        push hl
        ld hl,grid_ways
        ret

;   in:     A = one bit of a heading, or 0
;   out:    A
;   uses:   E
opposite_way:
        ld e,a
        and %0101
        add a,a
        ret nz
        ld a,e
        rrca
        ret

        reserve way_lister,2
        reserve grid_ways,4
        reserve way_last_tried,1
        reserve last_resort,1   ; a way that may be taken even if it is back
