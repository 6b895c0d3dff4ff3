; Printing numbers.

        order 430
        export print_number,print_digits

; Prints a signed number with no zeros before it.
;   in:     HL
;   uses:   everything but IX
print_number:
        bit 7,h
        jr z,.positive
        call negate
        push hl
        ld a,'-'
        call print_character
        pop hl
.positive:
        ld de,0
        ld c,' '
        ld a,5
        jr print_digits.from

; Prints so many digits of a total that has no more.
;   in:     DEHL, A = how many
;   uses:   everything but IX
print_digits:
        ld c,'0'                ; a zero is printed only once C is a digit
.from:  ld b,a
.digit: spend 300
        push bc
        ld a,b
        dec a
        call find_power_of_ten
        ld c,(iy+0)
        ld b,(iy+1)
        ld a,e                  ; seven digits fit in AHL
        ld e,(iy+2)
        ld d,'0'-1
.count: inc d
        sbc hl,bc
        sbc a,e
        jr nc,.count
        add hl,bc
        adc a,e
        ld e,a
        ld a,d
        pop bc
        cp '0'
        jr nz,.print
        cp c
        jr z,.print
        djnz .digit
        inc b                   ; the last is printed in any case
.print: ld c,'0'
        push bc
        push de
        push hl
        call print_character
        pop hl
        pop de
        pop bc
        djnz .digit
        ret
