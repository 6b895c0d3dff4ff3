; Adds up the time of the sprites as they are planned. Meanwhile the alternate A is the sum's low
; byte. A sprite's own time waits in its entry's spare byte, until its step has a use for that.
;
; If nearly all of a game's frames take as long, USUAL_TIME stands for each. Then only a sprite that
; is drawn unshifted notes its time, and it marks its entry with an address of 0.

        order 10

; A stamp can be planned before any pass is, and adds to the sum too.
        on start,20
        xor a
        ex af,af'
        xor a
        endon

        on plan_start,20
        if USUAL_TIME
        ld a,(draw_order_end)
.count: cp low draw_order
        call nz,time_usual_sprites
.usual: ld hl,0
        ld a,h
        ld (keep_pace.high+1),a
        ld a,l
        else
        xor a
        ld (keep_pace.high+1),a
        endif
        ex af,af'
        endon

        on frame_found
        if !USUAL_TIME
        dec hl
        ld a,(hl)
        ld (de),a
        ex af,af'
        add a,(hl)
        inc hl
        call c,carry_plan_time
        ex af,af'
        endif
        endon

        on before_stand_in
        db 0                    ; its FRAME_TIME
        endon

        on frame_clipped
        ld hl,FLAGS-Y
        add hl,bc
        bit OUTSIDE,(hl)
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        dec hl
        dec hl
        ld h,(hl)
        iflinked beyond
        call nz,time_outside
        endif
        ld a,h
        ld (de),a
        ex af,af'
        add a,h
        call c,carry_plan_time
        ex af,af'
        if USUAL_TIME
        ld hl,2
        add hl,de
        ld (hl),0
        endif
        endon

carry_plan_time:
        push hl
        ld hl,keep_pace.high+1
        inc (hl)
        pop hl
        ret

        if USUAL_TIME
; Works out the sum afresh, for another number of sprites.
;   in:     A = the low byte of the end of the order
;   uses:   A, DE, HL
time_usual_sprites:
        ld (draw_sprites.count+1),a
        ld hl,-USUAL_TIME
        ld de,USUAL_TIME
        sub low (draw_order-2)
.each:  add hl,de
        sub 2
        jr nz,.each
        ld (draw_sprites.usual+1),hl
        ret
        endif

; Gives the time of the sprite whose entry is at IY.
;   out:    A
time_of_entry macro
        if USUAL_TIME
        ld a,(iy+3)
        or a
        ld a,USUAL_TIME
        jr nz,.known
        endif
        ld a,(iy+1)
.known:
        endm

; The same for that entry and the three after it, unless there is no quick way.
time_of_four_entries macro otherwise
        if USUAL_TIME
        ld a,(iy+3)
        rept 3,entry
        and (iy+3+(entry+1)*LOG_ENTRY_BYTES)
        endr
        jr z,otherwise
        ld a,4*USUAL_TIME
        else
        ld a,(iy+1)
        rept 3,entry
        add a,(iy+1+(entry+1)*LOG_ENTRY_BYTES)
        jr c,otherwise
        endr
        endif
        endm

        assert FRAME_TIME = -1 && FRAME_UNSHIFTED_TIME = -2 && SPRITE = FLAGS+1
