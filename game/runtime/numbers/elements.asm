; Elements of short arrays. Both routines take
;   in:     HL = the array, C = its length, A = which, from 1; or else the nearer end is taken
;   out:    HL = the element
;   uses:   A, BC

        order 20
        export word_element,byte_element

word_element:
        call byte_element
        add hl,bc
        ret

byte_element:
        cp c
        jr nc,.within
        cp 1
        adc a,0
        ld c,a
.within:
        dec c
        ld b,0
        add hl,bc
        ret
