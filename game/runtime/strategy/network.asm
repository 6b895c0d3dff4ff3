; Networks: segments between actors that have `links`. A segment knows each of its nodes by the
; address of the node's GROUP, which its other fields follow.

        order 50

        fields optional,270
GROUP           ds 1
SPARE_LINKS     ds 1
LINKS           ds 1
BUILDING        ds 1
STRUCK          ds 1
        endfields

        on tidy,20
        call run_networks
        endon

        on cells_repaint
        call note_damage
        endon

        on cell_repaint
        call note_damaged_cell
        endon

        on room_painted,40
        call forget_segments
        endon

        on actor_removed
        call leave_network
        endon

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
        reserve segments_used,1
        reserve segment_space,(MOST_SEGMENTS+1)*SEGMENT_BYTES

; Aligned, so that no segment lies across two pages.
SEGMENTS equ (segment_space|(SEGMENT_BYTES-1))+1
