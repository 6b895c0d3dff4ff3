        device zxspectrum48
        org $FF54
        db 1,2,3,4                      ;= 01 02 03 04
        savebin "all.bin",$FF54,4
        savebin "more.bin",$FF54,5      ;! it has BASIC's memory at $FF58
        savebin "none.bin",$FF54,0      ;! takes a length of 0 for the rest
        device none
        device zxspectrum48             ;! each of its devices has its own memory
