; Rosters: lists of pools, each with a word that says what to do with it. On entering a room each is
; filled with just the pools that the room has, so that a tick spends no time on the others.
;
; `rosters` has the address of each, all that it can list, and a 0 word. A further one ends it. What
; it can list is a kind, a word that goes with that, and the word for the roster. With a kind whose
; pool is shared goes the kind after the last of its neighbours that is meant too, and with any
; other goes the set of its rooms.

        order 46
        export ROSTER_ENTRY_BYTES,take_from_roster

        on room_painted,6
        call fill_rosters
        endon

; An entry. One of no records ends the roster.
ROSTER_RECORDS equ 0
ROSTER_WORD equ 1
ROSTER_STRIDE equ 3
ROSTER_POOL equ 4
ROSTER_ENTRY_BYTES equ 6

;   uses:   everything but the alternate set
fill_rosters:
        ld hl,rosters
.roster:
        call read_kind
        ret z
        push iy
        pop ix
.entry: call read_kind
        ld (ix+ROSTER_RECORDS),a
        jr z,.roster
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ld (ix+ROSTER_WORD),a
        ld a,(hl)
        inc hl
        ld (ix+ROSTER_WORD+1),a
        push hl
        call .find
        ld (ix+ROSTER_RECORDS),b
        ld (ix+ROSTER_STRIDE),e
        ld (ix+ROSTER_POOL),l
        ld (ix+ROSTER_POOL+1),h
        pop hl
        jr z,.entry
        ld e,ROSTER_ENTRY_BYTES
        add ix,de
        jr .entry

; As `first_record`, with Z if the room has none.
.find:
        iflinked shared_pools
        push iy
        pop hl
        bit SHARES_POOL,(iy+KIND_TRAITS)
        jp nz,find_shared_records
        endif
        ex de,hl
        call is_in_rooms
        jp first_record

; Reads an entry, and pushes the address of the next.
;   in:     HL = the entry, A = its first byte
;   out:    HL = a field of the first record, B = how many there are, DE = their size, IY = the word
;   uses:   A
take_from_roster macro field
        ld b,a
        inc hl
        ld a,(hl)
        ld iyl,a
        inc hl
        ld a,(hl)
        ld iyh,a
        inc hl
        ld e,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ld h,d
        ld l,a
        ld d,0
        rept field
        inc hl
        endr
        endm
