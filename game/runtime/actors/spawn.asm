; Making actors. A record is filled from patches: pairs of an offset and a value, and then $FF.
; Or they end with $FE and the address of more, which related kinds may have in common.

        order 40
        export KIND_TRAITS,OUTLIVES_ROOM,TRAVELS,HAS_SPARES,HAS_REFERRERS,spawn,first_record
        export KIND_PATCHES,SHARES_POOL,MORE_PATCHES,spawned

; A kind's data. The patches of its fields follow, and then those of its variables.
KIND_POOL equ 0
KIND_POOL_SIZE equ 2
KIND_RECORD_BYTES equ 3
KIND_TRAITS equ 4
; How many records come before its own in a shared plot, as far as a byte can say.
KIND_RECORDS_BEFORE equ 5
KIND_PATCHES equ 6
; These are so far before it, if its traits say that it has them.
KIND_MOST_ALIVE equ 1
KIND_REFERRERS equ 3
; For a traveller, the least and the most x of its centre in the play area, and the same for y.
KIND_LIMITS equ -7

OUTLIVES_ROOM equ 0
TRAVELS equ 1
HAS_SPARES equ 2
HAS_REFERRERS equ 3
; Set when there has been no room for one. Only tests read it.
HAS_BEEN_FULL equ 4
SHARES_POOL equ 5

MORE_PATCHES equ $FE

; Makes an actor, if its pool has room.
;   in:     HL = the kind
;   out:    (spawned) = the actor, or 0
;   uses:   everything but IX
spawn:  push ix
        push hl
        pop iy
        call spawn_kind
        pop ix
        ret

; The same, for a caller that goes on to fill the record in.
;   in:     IY = the kind
;   out:    IX = the actor, or a record that nothing reads
;   uses:   A, BC, DE, HL
spawn_kind:
        call find_free_record
        iflinked reuse
        jr nz,.none
        call reuse_record
        jr bring_to_life
        else
        jr z,bring_to_life
        endif
.none:  ld hl,0
        ld (spawned),hl
        ld ix,unread_record
        ret

;   in:     IY = the kind
;   out:    IX = a record that is not alive, and Z if there is one
;   uses:   A, B, DE, HL
find_free_record:
        hook record_wanted      ; IY = the kind
        call first_record
        xor a
.try:   cp (hl)
        jr z,.found
        add hl,de
        djnz .try
        jr refuse_record
.found: push hl
        pop ix
        ret

;   out:    NZ
;   uses:   A, HL
refuse_record:
        set HAS_BEEN_FULL,(iy+KIND_TRAITS)
        hook pool_full          ; uses A, HL
        or 1
        ret

;   in:     IY = a kind
;   out:    HL = its first record, B = how many it has, DE = their size
first_record:
        ld l,(iy+KIND_POOL)
        ld h,(iy+KIND_POOL+1)
        ld b,(iy+KIND_POOL_SIZE)
        ld e,(iy+KIND_RECORD_BYTES)
        ld d,0
        ret

; Makes a record a new actor of its kind.
;   in:     IX = the record, IY = its kind
;   uses:   A, B, DE, HL
bring_to_life:
        hook record_taken       ; IX = the record, IY = its kind
        ld (spawned),ix
        spend 900
        ld a,(iy+KIND_RECORD_BYTES)
        call start_afresh
        jr apply_patches

; The same, but its variables stay as they are.
revive: ld a,FIELD_BYTES

;   in:     A = how much of the record to clear
;   out:    HL = the patches of its variables
;   uses:   A, B, DE
start_afresh:
        push ix
        pop hl
        ld de,NEXT+2            ; a dead actor may still be in the turns
        add hl,de
        sub e
        ld b,a
.clear: ld (hl),d
        inc hl
        djnz .clear
        call patch_fields
        push hl
        call join_turns
        call redraw_actor
        pop hl
        ret

;   in:     IX = a record, IY = its kind
;   out:    HL = the patches of its variables
;   uses:   A, DE
patch_fields:
        ld a,(ix+FLAGS)
        and 1<<IN_TURNS|1<<IN_ORDER
        ld (ix+FLAGS),a
        push iy
        pop hl
        ld de,KIND_PATCHES
        add hl,de

; A patch of FLAGS adds to those that are set.
;   in:     HL = patches
;   out:    HL = after them
;   uses:   A
apply_patches:
        ld a,(hl)
        inc hl
        cp MORE_PATCHES
        jr nc,.end
        ld (.store+2),a
        cp FLAGS
        ld a,(hl)
        inc hl
        jr nz,.store
        or (ix+FLAGS)
.store: ld (ix+0),a
        jr apply_patches
.end:   ret nz
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        jr apply_patches

; Makes the actors of a list. Each is its kind, its x and y, and patches. A 0 word ends it.
;   in:     HL = the list
;   uses:   everything but IX
spawn_placements:
        push ix
.next:  call read_kind
        jr z,.done
        push hl
        call spawn_kind
        pop hl
        call finish_placement
        jr .next
.done:  pop ix
        ret

; Gives the actor in IX a placement's place and patches.
;   in:     HL = its x
;   out:    HL = after the placement
;   uses:   A
finish_placement:
        ld a,(hl)
        inc hl
        ld (ix+X),a
        ld a,(hl)
        inc hl
        ld (ix+Y),a
        jr apply_patches

;   in:     HL = the address of a kind's address
;   out:    IY = the kind, and Z if it is 0; HL = after it
;   uses:   A
read_kind:
        ld a,(hl)
        inc hl
        ld iyl,a
        ld a,(hl)
        inc hl
        ld iyh,a
        or a
        ret

; Calls the routine at HL with each record in IX, alive or not, and its kind in IY. It leaves out
; those of shared pools, which do not outlast a room.
;   uses:   everything
for_each_record:
        ld (.call+1),hl
        ld hl,kinds
.kind:  call read_kind
        ret z
        push hl
        call first_record
.record:
        push bc
        push de
        push hl
        push hl
        pop ix
.call:  call 0
        pop hl
        pop de
        pop bc
        add hl,de
        djnz .record
        pop hl
        jr .kind

        assert STATE = 0
        reserve spawned,2
        reserve unread_record,LARGEST_RECORD
