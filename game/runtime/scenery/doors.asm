; Doors behind exits: walls that the next room's scripts would take away as a traveller came in.

        order 250
        export through_doors,opened_sides

; As `wall_test`, an `open_sides`. The compiler writes `doors`, which adds to (opened_sides) each
; side on which the traveller is at a door that would open.
through_doors macro wall_test,doors
        push af
        call wall_test
        pop de
        cp d
        ret z
        ld (opened_sides),a
        push bc
        push de
        push iy
        call doors
        pop iy
        pop de
        pop bc
        ld a,(opened_sides)
        and d
        ret
        endm

        reserve opened_sides,1
