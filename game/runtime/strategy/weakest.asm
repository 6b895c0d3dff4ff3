; The weakest stretch of an outline: the longest run of edges between nodes that has no guard
; within it. Of two as long, the one that starts at the earlier corner.

        order 240
        export outline_gap,outline_from,outline_to

; Sets (outline_gap) to its length, and (outline_from) and (outline_to) to its ends.
;   uses:   A, BC, DE, HL
find_weakest_stretch:
        ld hl,(OUTLINE_CORNER)
        ld (outline_from),hl
        ld (outline_to),hl
        ld a,(outline_corners)
        ld b,a
        ld c,0
.find_end:
        ld a,c
        call read_corner
        or a
        jr nz,.from_here
        call next_corner_round
        jr nz,.find_end
.from_here:
        call .begin
.edge:  count_work 8
        ld a,c
        call read_corner
        push af
        push de
        call next_corner_round
        ld a,c
        call read_corner
        pop hl
        ld (.role+1),a
        ex (sp),hl
        or h
        pop hl
        and ROCK
        jr nz,.ends
        push bc
        call .lengthen
        pop bc
.role:  ld a,0
        or a
.ends:  call nz,.begin
        djnz .edge
        ret

; Starts a stretch at corner C.
.begin: ld a,c
        call read_corner
        ld (stretch_start),de
        ld hl,0
        ld (stretch_length),hl
        ret

; Adds the edge from HL to DE.
.lengthen:
        push de
        ld b,h
        ld c,l
        call distance_squared
        call square_root
        ld de,(stretch_length)
        add hl,de
        ld (stretch_length),hl
        ex de,hl
        ld hl,(outline_gap)
        sbc hl,de
        pop hl
        ret nc
        ld (outline_gap),de
        ld (outline_to),hl
        ld hl,(stretch_start)
        ld (outline_from),hl
        ret

;   in:     A = a corner, from 0
;   out:    DE = its place, A = what stands there
;   uses:   HL
read_corner:
        call corner_at
        ld e,(hl)
        inc l
        ld d,(hl)
        ld h,high CORNER_ROLES
        ld a,(hl)
        rrca
        rrca
        and GUARD|ROCK
        ret

; Moves C on to the next corner, and sets Z if that is the first.
;   uses:   A
next_corner_round:
        inc c
        ld a,(outline_corners)
        sub c
        ret nz
        ld c,a
        ret

        reserve outline_gap,2
        reserve outline_from,2
        reserve outline_to,2
        reserve stretch_start,2
        reserve stretch_length,2
