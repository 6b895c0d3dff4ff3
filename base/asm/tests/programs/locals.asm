        org $8000
1       jr 1f                           ;= 18 02
        djnz 1b                         ;= 10 FC
1:      jp 1B                           ;= C3 04 80
        ld hl,1b                        ;= 21 01 00
        ld hl,1_b                       ;= 21 04 80
first:  jr _out                         ;= 18 00
_out:   call _shared                    ;= CD 14 80
second: jr _out                         ;= 18 01
_shared ret                             ;= C9
_out:   ld (.saved),a                   ;= 32 19 80
.saved = $+1
        ld a,0                          ;= 3E 00

        proc
        local again
again:  jr again                        ;= 18 FE
        endp
again:  jr again                        ;= 18 FE

.count = 0
        dup 2
.count = .count+1
.here:  db .count,low .here             ;= 01 1E 02 20
        edup
