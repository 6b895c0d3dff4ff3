; The pass that erases and draws every sprite, from the top of the screen, behind the beam.
;
; Before a sprite is drawn, every old one that could overlap it is erased, so no erasing cuts into
; what has been drawn. What is drawn goes in a log, which is the next pass's list to erase:
;   the centre's line, the routine that erases it, the address of its top left byte,
;   and anything more that the routine wants.
;
; An actor's SPRITE is a routine, and each form of sprite brings its own:
;   in:     B = y, C = x, DE = the log, after the line, HL = the address of the actor's SPRITE
;   out:    the rest of the entry written, and (log_end) after it
;   uses:   everything but IX

; The bytes before such a routine.
FRAME_PIXELS equ -4
FRAME_WIDTH equ -2
FRAME_HEIGHT equ -1

; Brings the screen up to date.
;   uses:   everything
draw_sprites:
        call sort_sprites
        ld hl,(newer_log)
        ld de,(older_log)
        ld (older_log),hl
        ld (newer_log),de
        ld (log_to_erase),hl
        ld (log_end),de
        ifdef LINKED_bands
        call start_bands
        endif
        call wait_for_frame
        ld ixl,0
        ld hl,draw_order
.next:  ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,(de)
        ifdef LINKED_bands
.band:  cp 0
        call nc,sweep_bands
        endif
        add a,SPRITE_ABOVE+SPRITE_BELOW
        jr c,.finish
        ld ixh,a
        exx
        call erase_sprites
        exx
        push hl
        ex de,hl
        ld a,(hl)
        cp ixl
        call nc,wait_for_beam
.log:   ld de,0
        ld (de),a
        inc de
        ld b,a
        dec hl
        ld c,(hl)
        dec hl
        ld a,(hl)
        ld (.draw+2),a
        dec hl
        ld a,(hl)
        ld (.draw+1),a
        ifdef LINKED_ink
        push hl
        endif
.draw:  call 0
        ifdef LINKED_ink
        pop hl
        call ink_sprite
        endif
        pop hl
        jp .next
.finish:
        ld hl,(log_end)
        ld (hl),END_OF_SPRITES
        ld ixh,END_OF_SPRITES

        assert X = Y-1 && SPRITE = X-2

; Erases the old sprites whose centres were above line IXH.
;   uses:   A, BC, DE, HL, IXL
erase_sprites:
        ld hl,0
        ld a,(hl)
        cp ixh
        ret nc
        cp ixl
        call nc,wait_for_beam
        ld de,erase_sprites
        push de
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld (log_to_erase),hl
        ret                     ; to the eraser, with DE on the screen, and from it to the top

; Empties the log, when the whole screen has been painted.
;   uses:   HL
forget_drawn_sprites:
        ld hl,logs+LOG_BYTES
        ld (older_log),hl
        ld hl,logs
        ld (newer_log),hl
        ld (hl),END_OF_SPRITES
        ret

; Turns the high byte of a screen address into the scenery's, while a stamp is being drawn.
;   uses:   A
onto_canvas macro register
        ifdef LINKED_stamps
        ld a,(canvas)
        xor register
        ld register,a
        endif
        endm

; Both pointers live in the instructions that load them.
log_end equ draw_sprites.log+1
log_to_erase equ erase_sprites+1

LOG_BYTES equ LOG_BYTES_A_SPRITE*MOST_SPRITES+1
        reserve newer_log,2
        reserve older_log,2
        reserve logs,2*LOG_BYTES
