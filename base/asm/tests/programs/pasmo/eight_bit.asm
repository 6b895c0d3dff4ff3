; Saved as Windows-1252: café
        db "café"                       ;= 63 61 66 E9
        ld a,"é"                        ;= 3E E9
        ld hl,"é"                       ;= 21 E9 FF
        ld hl,"\xE9"                    ;= 21 E9 FF
