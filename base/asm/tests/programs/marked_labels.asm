        org $8000
go!     jr go!                          ;= 18 FE
C#4     equ 7
note#:  db C#4,low note#,low ok?        ;= 07 02 05
ok?     call set!                       ;= CD 08 80
set!    dw key#1.up                     ;= 0A 80
key#1
!aside
.up     dw aside                        ;= 0A 80
; These are no marks.
        cp#10                           ;= FE 10
        db C#4!=7,high#1234,3 and#06    ;= 00 12 02
        dg ##..##..                     ;= CC
