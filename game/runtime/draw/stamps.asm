; Actors that are `drawn in cells`: stamped on the scenery, where they cost nothing to keep.
;
; Each has a stamp, which says what is there now. It starts like an actor's record, so that the
; routines that draw those draw it too. Only a few stamps are drawn in a tick, and the rest lag.

STAMP_INK equ 0
STAMP_OWNER equ 6
; The cells that it is on.
STAMP_COLUMN equ 8
STAMP_ROW equ 9
STAMP_COLUMNS equ 10
STAMP_ROWS equ 11
STAMP_BYTES equ 12

; How many are compared with their actors in a tick.
STAMPS_TO_LOOK_AT equ 8

; Notes that an actor's stamp may have come or gone. Most often it is the only one in its tick.
;   in:     IX = the actor
;   uses:   A
note_stale_stamp:
        ld a,(stamps_are_stale)
        or a
        jr z,.first
        ld a,(stale_actor)
        cp ixl
        jr nz,.several
        ld a,(stale_actor+1)
        cp ixh
        ret z
.several:
        ld a,SEVERAL
        ld (stamps_are_stale),a
        ret
.first: inc a
        ld (stamps_are_stale),a
        ld (stale_actor),ix
        ret

SEVERAL equ 64

; Stamps come and go at once. In a tick in which none does, those that have moved are redrawn.
;   in:     A = how many may be changed
;   out:    carry if that was not enough
;   uses:   everything
refresh_stamps:
        ld (stamps_to_change),a
        ld a,(stamps_are_stale)
        or a
        jr z,.in_turn
        dec a
        jr z,.only_one
        ld ix,stamps
.each:  call .come_or_go
        ret c
        call next_stamp
        jr nz,.each
.fresh: xor a
        ld (stamps_are_stale),a
        ret
.come_or_go:
        call stamp_is_wanted
        sbc a,a
        ld b,a
        ld a,(ix+SPRITE+1)
        add a,255
        sbc a,a
        xor b
        ret z
        jp change_stamp
.only_one:
        ld hl,stamps+STAMP_OWNER-STAMP_BYTES
        ld de,STAMP_BYTES
        ld bc,(stale_actor)
        ld iyl,(STAMP_COUNT+1) & 255
.find:  ld a,c
.low:   dec iyl
        jr z,.fresh
        add hl,de
        cp (hl)
        jr nz,.low
        inc hl
        ld a,(hl)
        dec hl
        cp b
        jr nz,.find
        push hl
        pop ix
        ld de,-STAMP_OWNER
        add ix,de
        call .come_or_go
        jr .fresh
.in_turn:
        spend 1425
        ld b,STAMPS_TO_LOOK_AT
        ld ix,(stamp_in_turn)
.look:  call next_stamp
        jr nz,.chosen
        ld ix,stamps
.chosen:
        call stamp_is_behind
        jr z,.as_it_should_be
        push bc
        call change_stamp
        pop bc
        jr c,.stop
.as_it_should_be:
        djnz .look
        or a
.stop:  ld (stamp_in_turn),ix
        ret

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
        ifdef LINKED_ink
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
        ifdef LINKED_ink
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

; Paints a stamp's cells again, and the other stamps that are on them.
;   in:     IX = the stamp
;   uses:   everything but IX
rub_stamp:
        ld (ix+SPRITE+1),0
        call box_of_stamp
        call repaint_cells
        call box_of_stamp

; Draws again the stamps that are on some cells which have been painted.
;   in:     D = the first row, E = the first column, B = rows, C = columns
;   uses:   everything but IX
mend_stamps:
        push ix
        spend 52*STAMP_COUNT+140
        ld (.corner),de
        ld (.size),bc
        ld a,c
        add a,WIDEST_STAMP-1
        ld (.near+1),a
        ld a,b
        add a,(SPRITE_ABOVE+SPRITE_BELOW+6)/8
        ld (.near_row+1),a
        ld a,d
        add a,b
        dec a
        ld (.last_row+1),a
        ld a,e
        add a,c
        dec a
        ld c,a                  ; the last column
        ld hl,stamps+STAMP_COLUMN
        ld de,STAMP_BYTES
        ld b,STAMP_COUNT
.each:  ld a,c
        sub (hl)
.near:  cp 0
        call c,.consider
        add hl,de
        djnz .each
        pop ix
        ret
.consider:
        inc hl
.last_row:
        ld a,0
        sub (hl)
        dec hl
.near_row:
        cp 0
        ret nc
        push bc
        push hl
        ld de,(.corner)
        ld bc,(.size)
        ld a,e
        sub (hl)
        ld e,a
        inc hl
        ld a,d
        sub (hl)
        ld d,a
        inc hl
        ld a,e
        call .meets
        jr nc,.done
        inc hl
        ld a,d
        ld c,b
        call .meets
        jr nc,.done
        push hl
        pop ix
        ld de,-STAMP_ROWS
        add ix,de
        ld a,(ix+SPRITE+1)
        or a
        jr z,.done
        ld hl,stamps_to_change
        dec (hl)
        call draw_stamp
.done:  pop hl
        pop bc
        ld de,STAMP_BYTES
        ret
; Sets the carry if C cells, from A after a stamp's first, meet the (HL) that it has.
.meets: cp (hl)
        ret c
        neg
        cp c
        ret
.corner:
        dw 0
.size:  dw 0

; Draws a stamp on the scenery, and notes its cells.
;   in:     IX = the stamp
;   uses:   everything but IX
draw_stamp:
        spend 1140
        call .sprite_field
        call frame_box
        call cell_span_of_box
        ld (ix+STAMP_COLUMN),e
        ld (ix+STAMP_ROW),d
        ld (ix+STAMP_COLUMNS),c
        ld (ix+STAMP_ROWS),b
        call mark_cells
        ifdef LINKED_bare
        call mark_as_stamped
        endif
        ld a,high (SCENERY^SCREEN)
        ld (canvas),a
        push ix
        ld bc,Y
        add ix,bc
        ld c,ixl
        ld b,ixh
        ld de,unread_log
        ld ix,do_nothing        ; so the step is taken as soon as it is planned
        call .frame
        pop ix
        xor a
        ld (canvas),a
        ifdef LINKED_ink
        ld a,(ix+STAMP_INK)
        cp NO_INK
        ret z
        ld (ink_to_lay),a
        call box_of_stamp
        call cell_in_row
        ld hl,SCENERY_COLOURS
        add hl,de
        call lay_ink
        endif
        ret
.frame: jp (iy)
.sprite_field:
        push ix
        pop hl
        inc hl
        inc hl
        ret

;   in:     IX = a stamp
;   out:    D = its first row, E = its first column, B = rows, C = columns
box_of_stamp:
        ld e,(ix+STAMP_COLUMN)
        ld d,(ix+STAMP_ROW)
        ld c,(ix+STAMP_COLUMNS)
        ld b,(ix+STAMP_ROWS)
        ret

; Stamps every actor on a room that has just been painted.
;   uses:   everything
stamp_room:
        ifdef LINKED_bare
        call mark_all_as_bare
        endif
        ld ix,stamps
        ld (stamp_in_turn),ix
.forget:
        ld (ix+SPRITE+1),0
        call next_stamp
        jr nz,.forget
        ld a,255
        call note_spare_time
.batch: ld a,SEVERAL
        ld (stamps_are_stale),a
        call refresh_stamps
        jr c,.batch
        ret

        assert STAMP_OWNER = Y+1 && STAMP_ROW = STAMP_COLUMN+1
        assert STAMP_COLUMNS = STAMP_ROW+1 && STAMP_ROWS = STAMP_COLUMNS+1
        assert FLAGS = 1 && SPRITE = 2 && X = 4 && Y = 5
        reserve canvas,1
        reserve stamps_are_stale,1
        reserve stale_actor,2
        reserve stamps_to_change,1
        reserve stamp_in_turn,2
        reserve unread_log,5
