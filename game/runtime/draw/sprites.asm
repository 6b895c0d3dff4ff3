; The pass that erases and draws every sprite, from the top of the screen, behind the beam.
;
; The beam is soon back, so the pass is planned beforehand, from the bottom up, on the stack. A step
; of the plan is a routine and the words that it pops, and its `ret` goes on to the next. Every old
; sprite that could overlap a new one is erased first, so no erasing cuts into what has been drawn.
;
; What is drawn goes in a log, from which the next plan takes its steps that erase:
;   a line to wait for, a spare byte, the address of the top left byte, and the eraser.
;
; An actor's SPRITE is a routine that plans it, and each form of sprite brings its own:
;   in:     BC = the address of the actor's Y, DE = the log, at the spare byte
;   out:    its step pushed, DE after the entry; it ends with `jp (ix)`
;   uses:   A, BC, HL

        order 30

; Here both logs are in one page, if they can be. What follows them stays aligned to 16 bytes.
        on aligned_memory,90
        reserve logs,(2*LOG_BYTES+15)/16*16
        endon

; The bytes before such a routine.
FRAME_PIXELS equ -4-TIME_BYTES
FRAME_WIDTH equ -2-TIME_BYTES
FRAME_HEIGHT equ -1-TIME_BYTES
; Only a game that can be overloaded has these: the time to erase and draw it by `plan_clipped`, and
; in its faster forms.
FRAME_UNSHIFTED_TIME equ -2
FRAME_TIME equ -1

BAND_LINES equ 32

; An entry's line is this far below the sprite's centre. It need only be 1, but then a sprite that
; had moved down at all would need a wait of its own.
LOG_BELOW equ 2

; An old sprite that is less than this far below a new one is erased before that is drawn.
        iflinked bands
ERASE_AHEAD equ LOG_BELOW+SPRITE_ABOVE+SPRITE_BELOW+BAND_LINES-2
        else
ERASE_AHEAD equ LOG_BELOW+SPRITE_ABOVE+SPRITE_BELOW-1
        endif

; Dots, cells and clipped frames are too quick to start before the beam has left them.
        iflinked bands
STEP_HEAD_START equ 0
        else
        iflinked clipped
STEP_HEAD_START equ 0
        else
STEP_HEAD_START equ HEAD_START
        endif
        endif

; A unit of the clock for each sprite. At the slower rates a crowd's plan often spans an interrupt.
COUNTS_PLAN_AT_ONCE equ FRAMES_A_TICK = 1 && MOST_SPRITES > 4
; Where every frame's planner takes as long, the slower rates count that in `plan_next` too.
        iflinked clipped
COUNTS_PLANNERS equ 0
        else
COUNTS_PLANNERS equ (FRAMES_A_TICK > 1) & 1
        endif

; Brings the screen up to date.
;   uses:   everything
draw_sprites:
        call take_next_frame
        hook plan_start
        call sort_sprites
        iflinked bands
        call start_bands
        endif
        ld hl,(newer_log)
        ld de,(older_log)
        ld (older_log),hl
        ld (newer_log),de
        push de
        exx
        pop de
        ld hl,(draw_order_end)

; Plans a pass, and follows the plan.
;   in:     HL = the end of the order, DE = the new log, the alternate HL = the old
;   uses:   everything
plan_pass:
        ld (plan_next.order+1),hl
        ld ix,plan_next
        if COUNTS_PLAN_AT_ONCE
        ld a,l
        sub low draw_order
        rra
        and 127
        ld hl,clock
        add a,(hl)
        ld (hl),a
        endif

; Plans the next sprite up. While the plan is made, the alternate HL is in the old log.
plan_next:
        if FRAMES_A_TICK > 1
        spend_exactly 240+260*COUNTS_PLANNERS
        endif
        if FRAMES_A_TICK = 1 && !COUNTS_PLAN_AT_ONCE
        spend_unit
        endif
.order: ld hl,0
        dec hl
        ld b,(hl)
        dec hl
        ld c,(hl)
        ld (plan_next.order+1),hl

; The same for the actor whose Y is at BC.
plan_sprite:
        ld a,(bc)
        iflinked bands
.band:  cp 0
        jp c,plan_band
        endif
        exx
.ahead: add a,ERASE_AHEAD
        if ERASE_AHEAD > 64
        jr c,.erased
        endif
        plan_erasing
.erased:
        sub ERASE_AHEAD
        cp (hl)
        exx
        jr c,.log               ; the last erasing before it waits for as low a line
        ld (plan_wait+1),a
        ld ix,plan_wait
.log:   add a,LOG_BELOW
        ld (de),a
        inc de
        ld hl,SPRITE-Y
        add hl,bc
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        hook frame_found        ; HL = its routine. It uses A, and may write the spare byte
        jp (hl)

; Stands in for `plan_next` after a sprite that needs a wait of its own, and plans that.
plan_wait:
        ld a,0
        inc a
        if STEP_HEAD_START
        inc a                   ; drawing can be quicker than erasing
        endif
        push af
        ld hl,.step
        push hl
        ld ix,plan_next
        jp (ix)
.step:  await_line
        ret

        hook before_stand_in

; The SPRITE of the stand-in at the top of the order. It ends the plan and sets it going.
follow_plan:
        dec de
        xor a
        ld (de),a
        iflinked bands
        ld a,(bands_left)
        or a
        jp nz,plan_band
        endif
        exx
        plan_erasing
        hook plan_made          ; nothing has been erased yet, and a `ret` sets the plan going
        call wait_for_frame
        ld ixl,0
        ret

; Plans to erase the old sprites whose lines in the log are below A.
;   in:     HL = the old log
;   out:    HL after those entries
;   uses:   BC, DE
plan_erasing macro
        cp (hl)
        jr nc,.done
        if FRAMES_A_TICK > 1    ; sprites that are close make a long pass, which has to start promptly
        plan_eraser
        jr nc,.done
        ex de,hl
        spend_unit              ; for the first two
        ex de,hl
        jr .counted
.entry: ex de,hl
        spend_exactly 185
        ex de,hl
.counted:
        else
.entry:
        endif
        plan_eraser
        jr c,.entry
.done:
        endm

; The same for one entry. It sets the carry if the next is below A too.
plan_eraser macro
        take_from_log b
        take_from_log c
        take_from_log e
        take_from_log d
        push de
        push bc
        take_from_log e
        take_from_log d
        push de
        cp (hl)
        endm

take_from_log macro register
        ld register,(hl)
        if 2*LOG_BYTES <= 256
        inc l
        else
        inc hl
        endif
        endm

; Pops a line, and waits until the beam has left any sprite whose centre is above it.
;   uses:   A, IXL
await_line macro
        pop af
        cp ixl
        call nc,wait_for_beam
        endm

; Plans a step that will fill in its own entry in the log. It pops the address of the actor's Y,
; and then that of the entry's spare byte.
;   in:     BC, DE as for an actor's SPRITE
;   out:    DE after the entry
;   uses:   HL
plan_with_entry macro step
        push de
        push bc
        ld hl,step
        push hl
        ld hl,LOG_ENTRY_BYTES-1
        add hl,de
        ex de,hl
        endm

; Empties the log, when the whole screen has been painted.
;   uses:   HL
forget_drawn_sprites:
        ld hl,logs+LOG_BYTES
        ld (older_log),hl
        ld hl,logs
        ld (newer_log),hl
        ld (hl),0
        ret

; Turns the high byte of a screen address into the scenery's, while a stamp is being drawn.
;   uses:   A
onto_canvas macro register
        iflinked stamps
        ld a,(canvas)
        xor register
        ld register,a
        endif
        endm

LOG_ENTRY_BYTES equ 6
LOG_BYTES equ LOG_ENTRY_BYTES*MOST_SPRITES+1+TIME_BYTES/2
        reserve newer_log,2
        reserve older_log,2
