; Actors that go from room to room. They rest while a screen is shown.

copy_field macro to,from
        ld a,(from)
        ld (to),a
        endm

; Brings the travellers into the room, and makes those that it places and that are not alive.
;   in:     HL = their placements, each after its record's address, and then a 0 word
;   out:    HL = after that
;   uses:   everything
bring_travellers:
        push hl
        ld hl,.come_along
        call in_rooms_for_travellers
        pop hl
.placement:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,d
        or a
        jr z,.placed
        push de
        pop ix
        call read_kind
        ld a,(ix+STATE)
        or a
        jr nz,.is_here
        push hl
        call bring_to_life
        pop hl
        call finish_placement
        jr .placement
.is_here:
        ld e,(hl)
        inc hl
        ld d,(hl)
        push hl
        ld a,(arrival)
        cp AS_PLACED
        call z,put_traveller
        pop hl
.skip:  inc hl
        ld a,(hl)
        inc hl
        inc a
        jr nz,.skip
        jr .placement
.placed:
        push hl
        ld hl,.arrive
        call in_rooms_for_travellers
        pop hl
        ret

.come_along:
        ld a,(arrival)
        cp AGAIN
        jr c,.as_it_is
        ld a,(ix+HAS_ENTERED)
        or a
        jp nz,come_in_again
.as_it_is:
        ld a,(ix+STATE)
        or a
        ret z
        ifdef LINKED_exits
        ld a,(arrival)
        cp BY_EXIT
        call z,follow_leaver
        endif
        call join_turns
        jp join_order

.arrive:
        ld a,(ix+STATE)
        ld (ix+HAS_ENTERED),a
        ld de,(arrival_place)
        ld a,(arrival)
        cp AT_ARRIVAL_PLACE
        call z,put_traveller
        copy_field ix+ENTRY_X,ix+X
        copy_field ix+ENTRY_Y,ix+Y
        copy_field ix+ENTRY_HEADING,ix+HEADING
        ifdef LINKED_gravity
        copy_field ix+ENTRY_FALL,ix+FALL
        copy_field ix+ENTRY_FALL+1,ix+FALL+1
        copy_field ix+ENTRY_CLIMBING,ix+CLIMBING
        endif
        ifdef LINKED_entry_values
        call note_entry_values
        endif
        ret

; Starts a traveller again where it came in, and going as it was then. One that jumped or climbed
; in from below would otherwise drop out.
;   in:     IX = the traveller, IY = its kind
;   uses:   A, BC, DE, HL
come_in_again:
        ld e,(ix+ENTRY_X)
        ld d,(ix+ENTRY_Y)
        ld b,(ix+ENTRY_HEADING)
        ifdef LINKED_gravity
        ld c,(ix+ENTRY_CLIMBING)
        ld l,(ix+ENTRY_FALL)
        ld h,(ix+ENTRY_FALL+1)
        endif
        push bc
        push de
        push hl
        call revive
        ifdef LINKED_entry_values
        call restore_entry_values
        endif
        pop hl
        pop de
        pop bc
        ld (ix+HEADING),b
        ifdef LINKED_gravity
        ld (ix+CLIMBING),c
        ld (ix+FALL),l
        ld (ix+FALL+1),h
        endif
        jr put_traveller

; Calls the routine at HL as `for_each_record` does, but only for travellers, and not in a screen.
in_rooms_for_travellers:
        ld (.routine+1),hl
        call in_a_screen
        ret nz
        ld hl,.filter
        jp for_each_record
.filter:
        bit TRAVELS,(iy+KIND_TRAITS)
        ret z
.routine:
        jp 0

; Puts a traveller as near to a place as it can be with all of it in the play area.
;   in:     IX = the traveller, IY = its kind, D = y, E = x
;   uses:   A, BC, HL
put_traveller:
        ld h,0
        ld l,e
        ld b,(iy+KIND_LIMITS)
        ld c,(iy+KIND_LIMITS+1)
        call clamp_to_byte
        ld (ix+X),a
        ld l,d
        ld b,(iy+KIND_LIMITS+2)
        ld c,(iy+KIND_LIMITS+3)
        call clamp_to_byte
        ld (ix+Y),a
        res OUTSIDE,(ix+FLAGS)
        ret

        assert AGAIN > IN_NEW_GAME && AFRESH > AGAIN
