; The record of an actor or a bullet. Other modules add fields of their own to an actor's.

        order 5
        export IN_TURNS,SHOWN,IN_CELLS,OUTSIDE,NEWBORN,SEEN

        fields all
STATE           ds 1            ; the state's number from 1, or 0 if it is not alive
FLAGS           ds 1
SPRITE          ds 2
X               ds 1
Y               ds 1
        endfields

        fields actors
NEXT            ds 2
TURN            ds 2
RESUME          ds 2
BUMPED          ds 1
HEADING         ds 1
        endfields

; The bits of FLAGS.
IN_TURNS equ 0
IN_ORDER equ 1
SHOWN   equ 2
IN_CELLS equ 3
OUTSIDE equ 4
NEWBORN equ 5
MOVED   equ 6
SEEN    equ 7                   ; a roamer has been in the play area
