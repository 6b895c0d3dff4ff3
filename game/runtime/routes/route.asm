; `route`: the shortest way to a target.

        order 80
        export route_aim

; Within this many cells the actor looks for itself, as the field may be some ticks behind.
PLAIN_REACH equ 4

;   in:     as for `locate_node`
;   out:    D = y and E = x of the place to make for; carry if it is to stay where it is
;   uses:   everything but IX
route_aim:
        call locate_node
        jr z,.straight
        ld a,PURSUERS_PATIENCE
        call consult_field
        jr c,.straight
        bit IS_SURVEYED,(iy+FIELD_STATUS)
        scf
        ret z
        bit 7,(hl)
        jr nz,.straight
        push hl
        call way_is_plain
        pop hl
        jr c,.to_goal
        ld a,(hl)
        and (iy+FIELD_VALID)
        scf
        ret z
        ld a,(hl)
        and NODE_WAYS
        ld de,.ways
        jp aim_along_ways
.ways:  ld a,(hl)
        ret
.straight:
        ld de,(asked_place)
        or a
        ret
.to_goal:
        ld hl,(cells_to_goal)
        ld de,(node_centre)
        ld a,l
        call .pixels
        add a,e
        ld e,a
        ld a,h
        call .pixels
        add a,d
        ld d,a
        or a
        ret
.pixels:
        add a,a
        add a,a
        add a,a
        ret

;   in:     HL = the actor's node
;   out:    carry if the goal is near, and there is no wall in the box between them
;   uses:   A, BC, DE, HL and AF'
way_is_plain:
        ld bc,(cells_to_goal)
        ld a,c
        add a,PLAIN_REACH
        cp 2*PLAIN_REACH+1
        ret nc
        ld a,b
        add a,PLAIN_REACH
        cp 2*PLAIN_REACH+1
        ret nc
        ld a,c
        or a
        jp p,.leftmost
        ld e,a
        ld d,-1
        add hl,de
        neg
.leftmost:
        inc a
        ld c,a
        ld de,NODES_A_ROW
        ld a,b
        or a
        jp p,.rows
        ld de,-NODES_A_ROW
        neg
.rows:  inc a
.row:   ex af,af'
        push hl
        ld b,c
        xor a
.node:  or (hl)
        inc hl
        djnz .node
        pop hl
        ret m
        add hl,de
        ex af,af'
        dec a
        jr nz,.row
        scf
        ret

        assert NODE_WALL = 1<<7
