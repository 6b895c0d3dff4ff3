; Ending segments. Their nodes have them to spare again at once, and they are rubbed out later.

        order 80
        export unlink

; `unlink`.
;   in:     IX and HL = the nodes
;   uses:   everything but IX
unlink: push ix
        pop bc
        call find_link
        ret nc
        jp cut_segment

; Cuts every segment of an actor that is being removed.
;   uses:   A, HL and the alternate set
leave_network:
        ld a,(ix+SPARE_LINKS)
        or (ix+LINKS)
        ret z
        push de
        push iy
        push ix
        pop hl
        ld de,GROUP
        add hl,de
        ex de,hl
        ld hl,.try
        ld a,BUILT
        call for_each_segment
        ld (ix+SPARE_LINKS),0
        pop iy
        pop de
        ret
.try:   call has_node
        ret nz
        ld a,l
        and -SEGMENT_BYTES & 255
        ld l,a
        push hl
        pop iy

;   in:     IY = a segment
;   uses:   A, HL
cut_segment:
        ld a,(iy+SEGMENT_STATE)
        cp CUT
        ret z
        push bc
        ld b,a
        ld (iy+SEGMENT_STATE),CUT
        cp GROWING
        sbc a,a
        ld c,a                  ; not 0 while this may split a network
        ld a,SEGMENT_FROM
        call .give_back
        ld a,b
        cp STRIKING
        ld a,SEGMENT_TO
        call nz,.give_back
        ld hl,groups_are_stale
        ld a,(hl)
        or c
        ld (hl),a
        pop bc
        ret
.give_back:
        call node_at_end
        push hl
        inc hl
        inc (hl)
        inc hl
        dec (hl)
        ld a,b
        cp GROWING
        ld a,(hl)
        jr c,.counted
        inc hl
        dec (hl)
.counted:
        pop hl
        or a
        ret nz
        ld (hl),a               ; it was a dead end, so the rest is still in one piece
        ld c,a
        ret

        assert SPARE_LINKS = GROUP+1 && LINKS = GROUP+2 && BUILDING = GROUP+3
