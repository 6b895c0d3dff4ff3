; What BASIC calls in a packed block of a tape. The runtime's `unpack` follows it.
; Interrupts stay as they are, and the stack is BASIC's, which is below all that is loaded.

; There is no work area yet.
reserve macro name,bytes
name:   ds bytes
        endm

        org PACKED+PACKED_BYTES
        ifdef ENTRY
        ld hl,ENTRY             ; for `unpack` to return to
        push hl
        endif
        ld hl,PACKED
        ld de,UNPACKED
