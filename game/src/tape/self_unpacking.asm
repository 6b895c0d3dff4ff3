; What BASIC calls in a packed block of a tape.
; Interrupts stay as they are, and the stack is BASIC's, which is below all that is loaded.

        org PACKED+PACKED_BYTES
        ifdef ENTRY
        ld hl,ENTRY             ; for `unpack` to return to
        push hl
        endif
        ld hl,PACKED
        ld de,UNPACKED
        include "unpack.asm"
