; Running the actors. While an actor's script runs, IX is its record.

        order 10
        export goto_state,remove_actor,hide_actor,note_actors_changed,do_nothing,remove_bullet
        export show_actor,redraw_actor

; Gives each actor its turn, in the order in which they came. A turn starts at the actor's TURN,
; and ends with `ret`.
;   uses:   everything
run_actors:
        hook turns_start
        ld ix,first_actor-NEXT
.odd:   find_next_actor
        ld hl,.even
        take_turn
.even:  find_next_actor
        spend_unit              ; for two turns, however short
        ld hl,.odd
        take_turn

; Returns if there is none.
find_next_actor macro
        ld a,(ix+NEXT+1)
        or a
        ret z
        ld e,(ix+NEXT)
        ld ixh,a
        ld ixl,e
        endm

;   in:     HL = where to go afterwards
;   uses:   HL
take_turn macro
        push hl
        ld l,(ix+TURN)
        ld h,(ix+TURN+1)
        jp (hl)
        endm

; Changes the state of an actor that is alive.
;   in:     A = the state's number, HL = where its first turn starts
goto_state:
        inc (ix+STATE)
        dec (ix+STATE)
        ret z
        ld (ix+STATE),a

; Has the actor's later turns start at HL.
turn_at:
        ld (ix+TURN),l
        ld (ix+TURN+1),h
        ret

; The lists that it is in are pruned when the tick is over.
;   uses:   A, HL and the alternate set
remove_actor:
        hook actor_removed      ; IX = the actor
        ld hl,do_nothing
        call turn_at
        ld (ix+STATE),0

; Stops the actor being drawn.
;   uses:   A
hide_actor:
        res SHOWN,(ix+FLAGS)

; Has the lists pruned, and any stamp of the actor looked at, when the tick is over.
;   uses:   A
note_actors_changed:
        ld a,1
        ld (actors_have_changed),a
        hook actor_changed      ; IX = the actor
do_nothing:
        ret

; A bullet has no turns, and a dot is in no list at all.
;   uses:   A
remove_bullet:
        ld (ix+STATE),0
        bit SHOWN,(ix+FLAGS)
        ret z
        jr hide_actor

;   uses:   A, DE, HL
show_actor:
        ld a,(ix+STATE)
        or a
        ret z
        bit SHOWN,(ix+FLAGS)
        ret nz
        set SHOWN,(ix+FLAGS)

; Has the actor drawn in the way that its FLAGS now say.
;   uses:   A, DE, HL
redraw_actor:
        call join_order
        jr note_actors_changed

; Puts the actor last in the turns, unless it is in them.
;   uses:   HL
join_turns:
        bit IN_TURNS,(ix+FLAGS)
        ret nz
        set IN_TURNS,(ix+FLAGS)
        ld (ix+NEXT+1),0
        push ix
        pop hl
        push ix
        ld ix,(last_actor)
        ld (ix+NEXT),l
        ld (ix+NEXT+1),h
        ld (last_actor),hl
        pop ix
        ret

;   uses:   HL
forget_turns:
        ld hl,0
        ld (first_actor),hl
        hook turns_forgotten    ; HL = 0
        ld hl,first_actor-NEXT
        ld (last_actor),hl
        ret

; Takes the dead out of the turns.
;   uses:   A, BC, DE, HL
prune_turns:
        ld bc,NEXT
        ld hl,first_actor
.actor: ld e,(hl)
        inc hl
        ld d,(hl)
        dec hl
        ld a,d
        or a
        jr z,.end
        ld a,(de)
        or a
        ex de,hl
        jr z,.dead
        add hl,bc
        jr .actor
.dead:  inc hl
        res IN_TURNS,(hl)
        add hl,bc
        ld a,(hl)
        dec hl
        ld l,(hl)
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),a
        dec hl
        jr .actor
.end:   sbc hl,bc
        ld (last_actor),hl
        ret

        assert STATE = 0 && FLAGS = 1
        reserve first_actor,2
        reserve last_actor,2
        reserve actors_have_changed,1
