; Starting a segment between two nodes.

        order 60
        export start_link,start_strike,segments_ran_out

; `link`. It does nothing unless both nodes have a segment to spare and none between them.
;   in:     IX and HL = the nodes, C = ticks
;   uses:   everything but IX
start_link:
        call is_another_node
        ret z
        push hl
        push bc
        push ix
        pop bc
        call are_linked
        pop bc
        pop hl
        or a
        ret nz
        push hl
        ld de,SPARE_LINKS
        add hl,de
        or (hl)
        pop hl
        ret z
        ld b,GROWING
        call start_segment
        ret nc
        ld a,SEGMENT_TO
        jr take_link

; `strike`. Only the striker needs a segment to spare.
start_strike:
        call is_another_node
        ret z
        ld b,STRIKING

;   in:     IX and HL = the nodes, B = the state, C = ticks
;   out:    carry if it has started, and then IY = the segment
;   uses:   A, BC, DE, HL
start_segment:
        ld a,(ix+SPARE_LINKS)
        or a
        ret z
        call free_segment
        ret nc
        ld (iy+SEGMENT_STATE),b
        ld (iy+SEGMENT_TICKS),c
        ld (iy+SEGMENT_TICKS_LEFT),c
        ld c,(ix+X)
        ld b,(ix+Y)
        ld (iy+SEGMENT_START),c
        ld (iy+SEGMENT_START+1),b
        push hl
        call place_of_actor
        call lay_out_segment
        pop hl
        ld de,GROUP
        add hl,de
        ld (iy+SEGMENT_TO),l
        ld (iy+SEGMENT_TO+1),h
        push ix
        pop hl
        add hl,de
        ld (iy+SEGMENT_FROM),l
        ld (iy+SEGMENT_FROM+1),h
        ld a,SEGMENT_FROM

; Counts a new segment among a node's own.
;   in:     A = which end of the segment in IY
;   out:    carry
;   uses:   A, HL
take_link:
        call node_at_end
        inc hl
        dec (hl)
        inc hl
        inc (hl)
        inc hl
        inc (hl)
        scf
        ret

;   out:    NZ if HL is a live node, and is not IX
;   uses:   A, DE
is_another_node:
        call if_alive
        ret z
        test_word SPARE_LINKS   ; and LINKS
        ret z
        ld a,ixl
        cp l
        ret nz
        ld a,ixh
        cp h
        ret

;   out:    IY = a segment that is free, and carry if there is one
;   uses:   A, DE
free_segment:
        push bc
        ld iy,SEGMENTS
        ld de,SEGMENT_BYTES
        ld a,(segments_used)
        ld b,a
        inc b
        jr .count
.try:   ld c,(iy+SEGMENT_STATE)
        inc c
        dec c
        scf
        jr z,.done
        add iy,de
.count: djnz .try
        cp MOST_SEGMENTS
        jr nc,.none
        inc a
        ld (segments_used),a
.done:  pop bc
        ret
.none:  ld (segments_ran_out),a ; for tests to see
        jr .done

        assert SPARE_LINKS = GROUP+1 && LINKS = GROUP+2 && BUILDING = GROUP+3

        reserve segments_ran_out,1
