; An actor's place in a flow field.

        order 60
        export own_node,node_centre

; How many more slices a flood is given each time that a pursuer finds itself not yet reached.
PURSUERS_PATIENCE equ 1

; Notes what the actor asks for, and works out where it stands.
;   in:     D = y and E = x of the target, HL = the actor that it is or 0, BC = a terrain
;   out:    Z if the actor's node covers the goal
;   uses:   A, BC, DE, HL
locate_node:
        ld (asked_place),de
        ld (asked_quarry),hl
        ld (asked_terrain),bc
        spend 450
        locate_on_axis X,e,0
        ld e,a
        inc bc
        locate_on_axis Y,d,1
        ld d,a
        ld (cells_to_goal),de
        or e
        ret

; The node is the nearest one. All its cells are under the body, so it is never a wall.
;   in:     BC = the address of the terrain's size on this axis
;   out:    A = how far off the nearest node is that covers the goal
;   uses:   HL, `target`
locate_on_axis macro axis,target,index
        ld a,target
        take_eighth
        ld (asked_goal+index),a
        ld target,a
        ld a,(bc)
        dec a
        ld h,a
        add a,a
        add a,a
        ld l,a
        ld a,(ix+axis)
        sub l
        and %11111000
        push af
        add a,l
        add a,4
        ld (node_centre+index),a
        pop af
        rrca
        rrca
        rrca
        ld (own_node+index),a
        ld l,a
        ld a,target
        sub l
        jr c,.known
        sub h
        jr nc,.known
        xor a
.known:
        endm

; Finds the actor's node in the field, and has the field built if it needs to be.
;   in:     A = the patience to ask for
;   out:    carry if there is no field or no node; or else IY, HL = the node, Z if it has no ways yet
;   uses:   A, BC, DE
consult_field:
        push af
        spend 570
        call find_field
        pop bc
        ret c
        ld de,(own_node)
        ld a,23
        cp d
        ret c
        call find_node
        ld a,(hl)
        and (iy+FIELD_MARK)
        jr nz,.reached
        ld a,b
        cp (iy+FIELD_PATIENCE)
        jr c,.reached
        ld (iy+FIELD_PATIENCE),a
.reached:
        ld a,(iy+FIELD_STATUS)
        and OUT_OF_DATE
        jr nz,.want
        ld a,(hl)
        and (iy+FIELD_VALID)
        ret nz
        bit IS_COMPLETE,(iy+FIELD_STATUS)
        jr nz,.known
.want:  set IS_WANTED,(iy+FIELD_STATUS)
.known: ld a,(hl)
        and (iy+FIELD_VALID)
        ret nz
        ld (nodes_to_spare),a
        ret

        reserve asked_place,2
        reserve own_node,2
        reserve node_centre,2
        reserve cells_to_goal,2
