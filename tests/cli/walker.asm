; The program that the manual's tests of an engine are for: P lengthens a line.

        org $8000
start:  ei
        halt
frame_loop:
        ld a,$DF
        in a,($FE)
        rra
        call nc,draw_player
        jr start

draw_player:
        ld hl,player_x
        inc (hl)
        ld l,(hl)
        ld h,$40
        ld (hl),$FF
        ret

wait_for_key:
        ret

player_x:
        db 0
