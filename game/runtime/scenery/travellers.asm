; Actors that go from room to room. They rest while a screen is shown.

        order 190
        export bring_travellers,note_entry

        fields optional,280
HAS_ENTERED     ds 1
ENTRY_X         ds 1
ENTRY_Y         ds 1
ENTRY_HEADING   ds 1
        endfields

        fields optional,290
ENTRY_FALL      ds 2
ENTRY_CLIMBING  ds 1
        endfields

        on cast_placed
        jp bring_travellers
        endon

copy_field macro to,from
        ld a,(from)
        ld (to),a
        endm

; Brings the travellers into the room, and then places its actors.
;   in:     HL = its placements
;   uses:   everything
bring_travellers:
        push hl
        ld hl,.come_along
        call in_rooms_for_travellers
        hook travellers_come
        pop hl
        call place_actors
        ld hl,.arrive
        jp in_rooms_for_travellers

.come_along:
        ld a,(arrival)
        cp AFRESH
        jr c,.as_it_is
        ld a,(ix+HAS_ENTERED)
        or a
        iflinked held
        call nz,.is_irreplaceable
        endif
        jp nz,come_in_again
.as_it_is:
        ld a,(ix+STATE)
        or a
        ret z
        iflinked exits
        ld a,(arrival)
        cp BY_EXIT
        call z,follow_leaver
        endif
        call join_turns
        jp join_order

        iflinked held
; One whose place has been taken is not brought back.
.is_irreplaceable:
        push ix
        call travellers_stand_in
        pop ix
        jr nz,.replaced
        ld a,(ix+STATE)
        or a
        ret nz
        bit HAS_SPARES,(iy+KIND_TRAITS)
        jr z,.has_room
        call first_record
        call count_alive
        cp (iy-KIND_MOST_ALIVE)
        jr nc,.replaced
.has_room:
        or 1
        ret
.replaced:
        xor a
        ret
        endif

.arrive:
        ld a,(ix+STATE)
        ld (ix+HAS_ENTERED),a
        ld de,(arrival_place)
        ld a,(arrival)
        cp AT_ARRIVAL_PLACE
        call z,put_traveller

; Notes how the traveller has come in, for `restart room`.
;   uses:   A, E, HL
note_entry:
        copy_field ix+ENTRY_X,ix+X
        copy_field ix+ENTRY_Y,ix+Y
        copy_field ix+ENTRY_HEADING,ix+HEADING
        hook entry_noted        ; IX = the traveller
        ret

; As `spawn_placements`, but a traveller's kind is followed by the address of its record. One that
; is alive is not made again, and takes its turns in the place that this room gives it.
;   in:     HL = the list
;   uses:   everything
place_actors:
        call read_kind
        ret z
        bit TRAVELS,(iy+KIND_TRAITS)
        jr nz,.traveller
        push hl
        call spawn_kind
.finish:
        pop hl
        call finish_placement
        jr place_actors
.traveller:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ld ixl,e
        ld ixh,d
        iflinked held
        call travellers_stand_in
        endif
        ld a,(ix+STATE)
        or a
        jr nz,.is_here
        call bring_to_life
        jr .finish
.is_here:
        call leave_turns
        call join_turns
        pop hl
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
        jr place_actors

; Starts a traveller again where it came in, and going as it was then. One that jumped or climbed
; in from below would otherwise drop out.
;   in:     IX = the traveller, IY = its kind
;   uses:   A, BC, DE, HL
come_in_again:
        ld e,(ix+ENTRY_X)
        ld d,(ix+ENTRY_Y)
        ld b,(ix+ENTRY_HEADING)
        iflinked gravity
        ld c,(ix+ENTRY_CLIMBING)
        ld l,(ix+ENTRY_FALL)
        ld h,(ix+ENTRY_FALL+1)
        endif
        push bc
        push de
        push hl
        ld a,(ix+FLAGS)
        or 255-(1<<NEWBORN)     ; its `on spawn` runs only once
        push af
        call revive
        pop af
        and (ix+FLAGS)
        ld (ix+FLAGS),a
        hook entry_restored     ; IX = the traveller
        pop hl
        pop de
        pop bc
        ld (ix+HEADING),b
        iflinked gravity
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

        assert AFRESH > BY_EXIT && AGAIN > AFRESH
