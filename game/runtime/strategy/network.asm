; Networks: segments between actors that have `links`. A segment knows each of its nodes by the
; address of the node's GROUP, which its other fields follow.

SEGMENT_STATE equ 0
SEGMENT_FROM equ 1
SEGMENT_TO equ 3
SEGMENT_START equ 5
SEGMENT_END equ 7
SEGMENT_INK equ 9
SEGMENT_TICKS equ 10
SEGMENT_TICKS_LEFT equ 11
; In pixels of the line: all of it, what has grown, a part of the next, and what is drawn.
SEGMENT_LENGTH equ 12
SEGMENT_GROWN equ 13
SEGMENT_PART equ 14
SEGMENT_DRAWN equ 15
SEGMENT_BYTES equ 16

; A segment's state, which is 0 if it is free.
BUILT   equ 1
DAMAGED equ 2                   ; built, but to be drawn again
GROWING equ 3
STRIKING equ 4
CUT     equ 5                   ; gone, but to be rubbed out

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

;   in:     A = SEGMENT_FROM or SEGMENT_TO, IY = a segment
;   out:    HL = that node's GROUP
;   uses:   A
node_at_end:
        add a,iyl
        ld l,a
        ld a,iyh
        ld h,a
        ld a,(hl)
        inc l
        ld h,(hl)
        ld l,a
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
        jr nc,.done
        inc a
        ld (segments_used),a
.done:  pop bc
        ret

; Calls a routine with HL at each segment whose state is at least A. The routine gets BC and DE
; from its last call, the first time from here, and must leave the alternate set alone.
;   in:     HL = the routine
;   uses:   A, HL and the alternate set
for_each_segment:
        ld (.call+1),hl
        exx
        ld c,a
        ld a,(segments_used)
        ld b,a
        inc b
        ld hl,SEGMENTS-SEGMENT_BYTES
        ld de,SEGMENT_BYTES
        jr .next
.each:  add hl,de
        ld a,(hl)
        cp c
        jr c,.next
        push hl
        exx
        pop hl
.call:  call 0
        exx
.next:  djnz .each
        exx
        ret

; `linked`. A link counts from when it starts to grow.
;   in:     HL and BC = two nodes
;   out:    A = 1 or 0
;   uses:   everything but IX
are_linked:
        call find_link
        sbc a,a
        and 1
        ret

;   in:     HL and BC = two nodes
;   out:    carry if a link joins them, and then IY = the link
;   uses:   A, BC, DE, HL and the alternate set
find_link:
        ld de,GROUP
        add hl,de
        ex de,hl
        add hl,bc
        ld b,h
        ld c,l
        ld iy,0
        ld hl,.try
        ld a,BUILT
        call for_each_segment
        ld a,iyh
        add a,255
        ret
.try:   push hl
        call has_node
        pop hl
        ret nz
        ld a,(hl)
        cp STRIKING
        ret nc
        push de
        push hl
        ld d,b
        ld e,c
        call has_node
        pop hl
        pop de
        ret nz
        ld a,c
        cp e
        jr nz,.found
        ld a,b
        cp d
        ret z
.found: push hl
        pop iy
        ret

;   in:     HL = a segment, DE = a node's GROUP
;   out:    Z if the node is at either end
;   uses:   A, L
has_node:
        inc l
        ld a,(hl)
        inc l
        cp e
        jr nz,.other
        ld a,(hl)
        cp d
        ret z
.other: inc l
        ld a,(hl)
        cp e
        ret nz
        inc l
        ld a,(hl)
        cp d
        ret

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

; A tick of every network, once the scripts have run.
;   uses:   everything
run_networks:
        call regroup
        call begin_drawing_segments
        ld hl,.busy
        ld a,DAMAGED
        jp for_each_segment
.busy:  push hl
        pop iy
        cp CUT
        jp z,rub_out_segment
        cp GROWING
        jp c,mend_segment
        call grow_segment
        dec (iy+SEGMENT_TICKS_LEFT)
        ret nz
        ld a,(iy+SEGMENT_STATE)
        cp STRIKING
        jr z,.lands
        ld a,SEGMENT_FROM
        call .is_finished
        ld a,SEGMENT_TO
        call .is_finished
        call damage_segment
        push iy
        pop hl
        jp join_groups
.lands: ld a,SEGMENT_TO
        call node_at_end
        ld de,STRUCK-GROUP
        add hl,de
        inc (hl)
        jp cut_segment
.is_finished:
        call node_at_end
        ld de,BUILDING-GROUP
        add hl,de
        dec (hl)
        ret

;   uses:   A
forget_segments:
        xor a
        ld (segments_used),a
        ld (groups_used),a
        ret

        assert SEGMENT_STATE = 0 && SEGMENT_FROM = 1 && SEGMENT_TO = 3
        assert BUILT < DAMAGED && DAMAGED < GROWING && GROWING < STRIKING && STRIKING < CUT
        assert SPARE_LINKS = GROUP+1 && LINKS = GROUP+2 && BUILDING = GROUP+3
        reserve segments_used,1
        reserve segment_space,(MOST_SEGMENTS+1)*SEGMENT_BYTES

; Aligned, so that no segment lies across two pages.
SEGMENTS equ (segment_space|(SEGMENT_BYTES-1))+1
