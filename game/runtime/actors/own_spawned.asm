; `spawned` is the latest spawn of all. An actor that reads it in a later turn keeps its own.

        order 220
        export earlier_spawn,borrow_spawned,recall_spawned,keep_spawned

        fields optional,240
SPAWNED         ds 2
        endfields

earlier_spawn equ spawned

; Has `spawned` be the actor's own until the routine that calls this returns.
;   uses:   HL
borrow_spawned:
        call recall_spawned
        ld hl,keep_spawned
        ex (sp),hl
        jp (hl)

;   uses:   HL
recall_spawned:
        ld l,(ix+SPAWNED)
        ld h,(ix+SPAWNED+1)
        ld (spawned),hl
        ret

;   uses:   HL
keep_spawned:
        ld hl,(spawned)
        ld (ix+SPAWNED),l
        ld (ix+SPAWNED+1),h
        ret
