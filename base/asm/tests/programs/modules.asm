        org $8000
SIZE    equ 1
play:   call music.play                 ;= CD 03 80
        module music
play:   jp @play                        ;= C3 00 80
.next:  jp stop                         ;= C3 11 80
        ds SIZE,7                       ;= 07 07
SIZE    equ 2
        module drum
play:   jp play                         ;= C3 0B 80
@shout: jp music.play.next              ;= C3 06 80
        endmodule
        endmodule
stop:   dw music.drum.play,shout        ;= 0B 80 0E 80
