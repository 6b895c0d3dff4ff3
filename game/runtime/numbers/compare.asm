; Comparing signed words.

        order 30
        export less_than,clamp_to_byte

; Is HL less than DE?
;   out:    carry if it is
;   uses:   A
less_than:
        ld a,l
        sub e
        ld a,h
        sbc a,d
        jp po,.sign_is_true
        cpl
.sign_is_true:
        rla
        ret

; Keeps HL from B to C, which are bytes.
;   out:    A
clamp_to_byte:
        ld a,h
        or a
        ld a,b
        ret m
        ld a,c
        ret nz
        cp l
        ret c
        ld a,b
        cp l
        ret nc
        ld a,l
        ret
