; Scripts that only some rooms run. Each overlay is kept in a bank, and is copied to the place that
; it was assembled for when one of its rooms is entered.
;
; `room_overlays` has the far address of each room's list. An entry is an overlay's far address and
; its place, and a list ends with a 0.

        order 40
        export room_of_overlays

; The room before may have run its scripts until now, and this one's are about to start.
        on room_painted,1
        call load_overlays
        endon

;   uses:   A, BC, DE, HL
load_overlays:
        ld a,(present_room)
        ld (room_of_overlays),a
        ld e,a
        ld d,0
        ld hl,room_overlays-2
        add hl,de
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld hl,(loaded_overlays)
        or a
        sbc hl,de
        ret z
        ex de,hl
        ld (loaded_overlays),hl
.next:  call fetch_far
        ld a,d
        or a
        ret z
        push hl
        ex de,hl
        ld d,b
        ld e,c
        call copy_far
        pop hl
        jr .next

        reserve loaded_overlays,2       ; their list
        reserve room_of_overlays,1      ; for tools, as `present_room` changes before they do
