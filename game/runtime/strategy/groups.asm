; Which nodes are connected. A node's GROUP is a number, or 0 if none of its segments is
; built. GROUP_PARENTS leads from each such number to the one that stands for its whole network.

        order 90
        export are_connected

; `connected`.
;   in:     HL and BC = two nodes
;   out:    A = 1 or 0
;   uses:   BC, DE, HL
are_connected:
        call if_alive
        ret z
        or a
        sbc hl,bc
        ld a,1
        ret z
        add hl,bc
        call .network
        ret z
        ld h,b
        ld l,c
        ld c,a
        call if_alive
        ret z
        call .network
        sub c
        sub 1
        sbc a,a
        and 1
        ret
.network:
        ld de,GROUP
        add hl,de
        ld a,(hl)
        or a
        ret z

;   in:     A = a group
;   out:    A = the group that stands for its network, HL = that one's parent; NZ
root_of_group:
        ld h,high GROUP_PARENTS
.up:    ld l,a
        ld a,(hl)
        cp l
        jr nz,.up
        or a
        ret

; Works the groups out afresh, if a network may have been cut in two or numbers are running out.
;   uses:   everything but IX and IY
regroup:
        ld a,(groups_used)
        and 128
        ld hl,groups_are_stale
        or (hl)
        ret z
        xor a
        ld (hl),a
        ld (groups_used),a
        ld hl,.part
        ld a,BUILT
        call for_each_segment
        ld hl,.join
        ld a,BUILT
        jp for_each_segment
.part:  xor a
        rept 2
        inc l
        ld e,(hl)
        inc l
        ld d,(hl)
        ld (de),a
        endr
        ret
.join:  cp GROWING
        ret nc

; Puts a segment's nodes in one network.
;   in:     HL = the segment
;   uses:   A, BC, DE, HL
join_groups:
        inc l
        ld c,(hl)
        inc l
        ld b,(hl)
        inc l
        ld e,(hl)
        inc l
        ld d,(hl)
        ld a,(bc)
        or a
        jr z,.first_is_new
        ex de,hl
        ld e,(hl)
        ld (hl),a
        inc e
        dec e
        ret z
        call root_of_group
        ld c,a
        ld a,e
        call root_of_group
        ld (hl),c
        ret
.first_is_new:
        ld a,(de)
        ld (bc),a
        or a
        ret nz
        ld hl,groups_used
        inc (hl)
        ld l,(hl)
        ld h,high GROUP_PARENTS
        ld (hl),l
        ld a,l
        ld (bc),a
        ld (de),a
        ret

        assert SEGMENT_FROM = 1 && SEGMENT_TO = 3
        assert MOST_SEGMENTS <= 128
        reserve groups_used,1
        reserve_pages GROUP_PARENTS,1
        reserve groups_are_stale,1
