; Stamps that have moved are redrawn in time that the game has lately spent waiting, so that a
; crowd's ripple slows down and the game does not. Time is in units of the beam's clock.

        order 210

LOOKING_UNITS equ 9
CHANGING_UNITS equ 52
; One more than a tick has frames, as far as their time can be counted in a byte.
MOST_CHANGES_A_TICK equ FRAMES_A_TICK+1-FRAMES_A_TICK/4
MOST_SPARE_UNITS equ MOST_CHANGES_A_TICK*CHANGING_UNITS+LOOKING_UNITS

; Drawing that ends this long after its frame is behind, even if a slow clock made it wait.
BEHIND_UNITS equ 30
; Of so many such ticks one still gives its time, so that stamps are never left for good.
MOST_TICKS_BEHIND equ 16

;   uses:   A, HL
start_timing_tick:
        ld hl,(clock)
        ld a,l
        ld (refresh_stamps_in_time.began+1),a
        ld a,(frames_until_due)
        or a
        ret p
        ld a,l
        sub h
        cp BEHIND_UNITS
        ret c
        ld a,(ticks_behind)
        inc a
        and MOST_TICKS_BEHIND-1
        ld (ticks_behind),a
        ld a,CHANGING_UNITS
        jr z,.give
        xor a
.give:  ld (spare_units),a
        ret

; Brings as many stamps up to date as there is time for.
;   uses:   everything
refresh_stamps_in_time:
        ld a,(clock)
.began: sub 0
        ld hl,units_of_last_tick
        ld b,(hl)
        ld (hl),a
        sub b
        jr c,.allow
        call take_spare_time    ; a heavy tick needs it, and the clock counts about half of its work
        ld a,b
        call take_spare_time
.allow: ld a,(spare_units)
        ld bc,MOST_CHANGES_A_TICK*256
.count: sub CHANGING_UNITS
        jr c,.counted
        inc c
        djnz .count
.counted:
        ld a,(stamps_are_stale)
        or c
        ret z
        ld a,c
        cp 1
        adc a,0                 ; one that comes or goes cannot wait
        push af
        call refresh_stamps
        pop af
        ld hl,stamps_to_change
        sub (hl)
        ld c,a
        ld a,LOOKING_UNITS
.take:  call take_spare_time
        ld a,CHANGING_UNITS
        dec c
        jp p,.take
        cp (hl)
        ret nc
        ld (hl),a               ; no more is saved up than one change needs
        ret

; Both take A = some units, and leave HL at `spare_units`.
;   out:    A = how many there now are
note_spare_time:
        ld hl,spare_units
        add a,(hl)
        jr c,.plenty
        cp MOST_SPARE_UNITS
        jr c,.known
.plenty:
        ld a,MOST_SPARE_UNITS
.known: ld (hl),a
        ret

;   out:    B = the units
;   uses:   A
take_spare_time:
        ld hl,spare_units
        ld b,a
        ld a,(hl)
        sub b
        jr nc,note_spare_time.known
        ld (hl),0
        ret

        reserve spare_units,1
        reserve ticks_behind,1
        reserve units_of_last_tick,1
