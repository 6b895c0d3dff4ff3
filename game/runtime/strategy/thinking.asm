; A long computation that is spread over ticks, as a coroutine. It runs on a stack of its own, for
; one actor at a time, and counts its work instead of timing it, so that it takes as many ticks on
; every machine.

        order 140
        export stop_thinking,is_thinking,ask_to_think,think_on

        on tidy,40
        call age_thought
        endon

; A tick's worth, in units of CLOCK_UNIT T-states.
THOUGHT_A_TICK equ 96*FRAMES_A_TICK
; It is counted in a byte, so the slower rates have it in two shares.
THOUGHT_SHARES equ THOUGHT_A_TICK/256+1
THOUGHT_STACK_BYTES equ 48

; Lets go of whatever the actor was thinking, if it left that unfinished.
;   uses:   A, HL
stop_thinking:
        call is_thinking
        ret z
forget_thinker:
        ld hl,0
        ld (thinker),hl
        ret

;   out:    A = 1 and NZ if the thought is this actor's, or else 0
;   uses:   HL
is_thinking:
        ld hl,(thinker)
        ld a,ixl
        xor l
        ld l,a
        ld a,ixh
        xor h
        or l
        sub 1
        sbc a,a
        and 1
        ret

; Of those who ask, the one who has waited longest is next.
;   in:     L = how many ticks the actor has asked for
;   out:    A = 1 if it is now the thinker, or else 0
ask_to_think:
        ld a,(thinker_lease)
        or a
        jr nz,.refuse
        ld a,(longest_wait)
        dec a
        cp l
        jr c,.grant
        inc a
        jr nz,.refuse
.grant: ld (thinker),ix
        call renew_lease
        ld a,1
        ret
.refuse:
        ld a,(longest_wait_now)
        cp l
        jr nc,.noted
        ld a,l
        ld (longest_wait_now),a
.noted: xor a
        ret

; Keeps the thought for the thinker until the end of the next tick.
;   uses:   A
renew_lease:
        ld a,2
        ld (thinker_lease),a
        ret

; The end of a tick. A thinker that has missed one has been removed, or has changed its state.
;   uses:   A, HL
age_thought:
        ld hl,longest_wait_now
        ld a,(hl)
        ld (hl),0
        ld (longest_wait),a
        ld hl,thinker_lease
        ld a,(hl)
        or a
        ret z
        dec (hl)
        ret nz
        jr forget_thinker

; Sets a routine going, from the thinker's next tick.
;   in:     HL = the routine
;   uses:   HL
begin_thought:
        ld (thought_stack+THOUGHT_STACK_BYTES-4),hl
        ld hl,think_on.finished
        ld (thought_stack+THOUGHT_STACK_BYTES-2),hl
        ld hl,thought_stack+THOUGHT_STACK_BYTES-4
        ld (think_on.resume+1),hl
        ret

; Runs a tick's worth.
;   out:    A = 1 if that finished it, or else 0
;   uses:   everything but IX
think_on:
        call renew_lease
        ld a,THOUGHT_A_TICK/THOUGHT_SHARES
        ld (thought_left),a
        if THOUGHT_SHARES > 1
        ld (rest_thought.share+1),a
        endif
        ld (.leave+1),sp
.resume:
        ld sp,0
        ret
.finished:
        ld a,1
.leave: ld sp,0
        ret

; Counts some work, and waits for the next tick if this one has had enough. Thought leaves IX alone.
;   uses:   A
count_work macro units
        ld a,(thought_left)
        sub units
        ld (thought_left),a
        call c,rest_thought
        endm

; Leaves the thought until `think_on` is next called.
;   uses:   A
rest_thought:
        if THOUGHT_SHARES > 1
.share: ld a,0
        ld (thought_left),a
        or a
        ld a,0
        ld (.share+1),a
        ret nz
        endif
        push bc
        push de
        push hl
        push iy
        call .pause
        pop iy
        pop hl
        pop de
        pop bc
        ret
.pause: ld (think_on.resume+1),sp
        xor a
        jr think_on.leave

        reserve thinker,2
        reserve thinker_lease,1
        reserve longest_wait,1
        reserve longest_wait_now,1
        reserve thought_left,1
        reserve thought_stack,THOUGHT_STACK_BYTES
