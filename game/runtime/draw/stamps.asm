; Actors that are `drawn in cells`: stamped on the scenery, where they cost nothing to keep.
;
; Each has a stamp, which says what is there now. It starts like an actor's record, so that the
; routines that draw those draw it too.

        order 180
        export STAMP_OWNER,STAMP_BYTES_AFTER_OWNER

        on tick,10
        call start_timing_tick
        endon

        on tidy,10
        call refresh_stamps_in_time
        endon

        on frame_wait,10
        ld hl,spare_units
        ld (hl),MOST_SPARE_UNITS
        endon

        on beam_wait
        ld a,(clock)
        ld (.since+1),a
        endon

        on beam_wait_end
        ld a,(clock)
.since: sub 0
        call nz,note_spare_time
        endon

        on tile_repainted
        call row_of_cell
        ld bc,$0101
        call mend_stamps
        endon

        on room_peopled
        call stamp_room
        endon

        on actor_changed
        bit IN_CELLS,(ix+FLAGS)
        jp nz,note_stale_stamp
        endon

STAMP_INK equ 0
STAMP_OWNER equ 6
; The cells that it is on.
STAMP_COLUMN equ 8
STAMP_ROW equ 9
STAMP_COLUMNS equ 10
STAMP_ROWS equ 11
STAMP_BYTES equ 12
STAMP_BYTES_AFTER_OWNER equ STAMP_BYTES-STAMP_OWNER-2

;   in:     IX = a stamp
;   out:    IX = the next, and Z if there is none
;   uses:   A, DE
next_stamp:
        ld de,STAMP_BYTES
        add ix,de
        ld a,(ix+STAMP_OWNER+1)
        or a
        ret

;   out:    carry if the stamp's actor should be stamped; HL = the address of its FLAGS
;   uses:   A
stamp_is_wanted:
        ld l,(ix+STAMP_OWNER)
        ld h,(ix+STAMP_OWNER+1)
        inc hl
        ld a,(hl)
        and 1<<IN_TURNS|1<<SHOWN|1<<IN_CELLS|1<<OUTSIDE
        xor 1<<IN_TURNS|1<<SHOWN|1<<IN_CELLS
        cp 1
        ret

;   out:    NZ if the stamp is not as its actor is
;   uses:   A, DE, HL
stamp_is_behind:
        call stamp_is_wanted
        jr c,.compare
        ld a,(ix+SPRITE+1)
        or a
        ret
.compare:
        rept 4,index
        inc hl
        ld a,(hl)
        cp (ix+SPRITE+index)
        ret nz
        endr
        iflinked ink
        ld de,INK-Y
        add hl,de
        ld a,(hl)
        cp (ix+STAMP_INK)
        endif
        ret

; Rubs a stamp out, and draws it as its actor now is.
;   out:    carry if no more may be changed in this tick
;   uses:   everything but IX
change_stamp:
        ld hl,stamps_to_change
        dec (hl)
        ld a,(ix+SPRITE+1)
        or a
        call nz,rub_stamp
        call stamp_is_wanted
        jr nc,.count
        rept 4,index
        inc hl
        ld a,(hl)
        ld (ix+SPRITE+index),a
        endr
        iflinked ink
        ld de,INK-Y
        add hl,de
        ld a,(hl)
        ld (ix+STAMP_INK),a
        endif
        call draw_stamp
.count: ld a,(stamps_to_change)
        dec a
        rla
        ret

        assert FLAGS = 1 && SPRITE = 2 && X = 4 && Y = 5 && STAMP_OWNER > Y
        reserve stamps_to_change,1
