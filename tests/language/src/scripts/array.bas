DIM fuses(15) AS UBYTE => {9, 40, 3, 77, 21, 5, 60, 14, 33, 2, 90, 48, 7, 25, 66, 11}
DIM longest, i, fuse AS UBYTE
DIM sum AS INTEGER

' Each element is read once and written once, as indexing is slow.
SUB FASTCALL turn
  longest = 0
  sum = 0
  FOR i = 0 TO 15
    fuse = fuses(i)
    IF fuse = 0 THEN fuse = 51 + i ELSE fuse = fuse - 1
    fuses(i) = fuse
    IF fuse > longest THEN longest = fuse
    sum = sum + fuse
  NEXT i
END SUB
