; Read as a label, `exx` would bring the jump within reach.
        org $8000
loop:   ds 126
exx
        jr loop
