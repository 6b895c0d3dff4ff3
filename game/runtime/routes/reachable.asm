; `reachable` and `unreachable`. Both take what `locate_node` does, and use everything but IX.

        order 100
        export is_reachable,is_unreachable

; Enough for any flood, as a script may ask once and not again for some time.
ASKERS_PATIENCE equ 24*32/NODES_A_SLICE

;   out:    NZ if a way is known
is_reachable:
        call ask_field
        and 1
        ret

;   out:    NZ if it is known that there is none
is_unreachable:
        call ask_field
        and 2
        ret

;   out:    A = 1 if there is a way, 2 if there is none, and 0 if that is not yet known
ask_field:
        xor a                   ; an old answer will not do
        ld (nodes_to_spare),a
        call locate_node
        ld a,1
        ret z
        ld a,PURSUERS_PATIENCE
        call consult_field
        ld a,0
        ret c
        ld a,1
        ret nz
        ld (iy+FIELD_PATIENCE),ASKERS_PATIENCE
        ld a,(iy+FIELD_STATUS)
        and 1<<IS_COMPLETE
        ret z
        ld a,2
        ret
