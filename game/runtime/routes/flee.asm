; `flee`: up the field, away from a target.

        order 90
        export flee_aim

        fields optional,150
FLEE_NODE       ds 1
FLEE_WAYS       ds 1
        endfields

; It looks this many nodes down each way, so as not to run into a dead end that is shorter.
FLEE_FORESIGHT equ 10
; The flood must go on past it for there to be ways to look down.
FUGITIVES_PATIENCE equ 5

;   in:     as for `locate_node`
;   out:    D = y and E = x of the place to make for; carry if it is to stay where it is
;   uses:   everything but IX
flee_aim:
        call locate_node
        ld a,FUGITIVES_PATIENCE
        call consult_field
        jr c,.blindly
        scf
        ret z
        bit IS_COMPLETE,(iy+FIELD_STATUS)
        jr nz,.choose
        set IS_WANTED,(iy+FIELD_STATUS)
.choose:
        call ways_away
        ld de,(node_centre)
        ret z
        ld c,a
        ld a,l
        cp (ix+FLEE_NODE)
        jr nz,.afresh
        ld a,(ix+FLEE_WAYS)
        and c
        jr nz,.go
.afresh:
        ld (ix+FLEE_NODE),l
        ld a,c
        dec a
        and c
        call nz,longest_ways
        ld a,c
        ld (ix+FLEE_WAYS),a
.go:    ld de,ways_away
        jp aim_along_ways
.blindly:
        ld de,(asked_place)
        ld a,e
        cp (ix+X)
        sbc a,a
        ld e,a
        ld a,d
        cp (ix+Y)
        sbc a,a
        and 191
        ld d,a
        ret

;   in:     HL = a node
;   out:    A = the ways to its neighbours that lead back to it, and Z if there are none
;   uses:   B, DE
ways_away:
        push hl
        ld b,0
        inc hl
        note_way_away 0,1
        dec hl
        dec hl
        note_way_away 1,0
        ld de,NODES_A_ROW+1
        add hl,de
        note_way_away 2,3
        ld de,-2*NODES_A_ROW
        add hl,de
        note_way_away 3,2
        pop hl
        ld a,b
        or a
        ret

note_way_away macro way,way_back
        bit way_back,(hl)
        jr z,.done
        ld a,(hl)
        and (iy+FIELD_VALID)
        jr z,.done
        set way,b
.done:
        endm

; Keeps those of some ways that go on the furthest.
;   in:     HL = a node, C = ways from it
;   out:    C
;   uses:   A, B, DE
longest_ways:
        ld de,$FF00             ; the least foresight that any has had left, and those that had
        ld b,%1000
.way:   ld a,b
        and c
        jr z,.next
        push bc
        push de
        push hl
        call foresight_left
        pop hl
        pop de
        pop bc
        cp d
        jr z,.as_good
        jr nc,.next
        ld d,a
        ld e,0
.as_good:
        ld a,e
        or b
        ld e,a
.next:  srl b
        jr nz,.way
        ld c,e
        ret

; Goes one way from a node, and on away from the goal.
;   in:     HL = the node, A = the way
;   out:    A = how much foresight is left when there is no way on
;   uses:   BC, DE, HL
foresight_left:
        ld c,FLEE_FORESIGHT
.step:  ld de,1
        rrca
        jr c,.go
        ld de,-1
        rrca
        jr c,.go
        ld de,NODES_A_ROW
        rrca
        jr c,.go
        ld de,-NODES_A_ROW
.go:    add hl,de
        dec c
        call nz,ways_away
        jr nz,.step
        ld a,c
        ret
