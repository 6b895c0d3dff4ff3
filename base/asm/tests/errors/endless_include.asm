        include "endless_include.asm"
