; Whether a link joins two nodes.

        order 70
        export are_linked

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
