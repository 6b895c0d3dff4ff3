' The Fly in Boriel's BASIC, for timing its compiler. It draws by inverting pixels.
#include <keys.bas>

DIM youArt(5) AS UBYTE => {$78, $84, $CC, $84, $B4, $78}
DIM flyArt(3) AS UBYTE => {$90, $60, $F0, $60}
DIM stepsX(2, 19) AS BYTE => { _
  {1, 1, 1, 1, 1, 2, 2, -1, -2, -3, -1, 0, 0, 1, 2, 2, -2, -2, -1, 0}, _
  {0, 0, 1, 2, 3, 4, 5, 4, 3, 2, 1, 3, 3, 3, 3, 2, 1, -2, -2, -1}, _
  {0, -1, -2, -3, -3, -2, -2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1}}
DIM stepsY(2, 19) AS BYTE => { _
  {0, 0, 0, 0, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2}, _
  {1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 0, 0, 0, 0}, _
  {1, 1, 1, 2, 2, -1, -1, -1, -2, -2, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1}}
DIM youX AS INTEGER = 100
DIM youY AS INTEGER = 75
DIM flyX AS INTEGER = 2
DIM flyY AS INTEGER = 173
DIM across, down AS INTEGER
DIM oldYouX, oldYouY, oldFlyX, oldFlyY AS UBYTE
DIM buzzing, template, progress AS UBYTE

SUB invert(art AS UINTEGER, size AS UBYTE, x AS UBYTE, y AS UBYTE)
  DIM row, scan AS UBYTE
  DIM address, pixels AS UINTEGER
  x = x - size / 2
  FOR row = 0 TO size - 1
    scan = y - size / 2 + row
    address = 16384 + (CAST(UINTEGER, (scan BAND 192) >> 3 BOR (scan BAND 7)) << 8)
    address = address + ((scan BAND 56) << 2) + (x >> 3)
    pixels = CAST(UINTEGER, PEEK(art + row)) << (8 - (x BAND 7))
    POKE address, PEEK(address) BXOR (pixels >> 8)
    POKE address + 1, PEEK(address + 1) BXOR pixels
  NEXT row
END SUB

FUNCTION within(value AS INTEGER, least AS INTEGER, most AS INTEGER) AS INTEGER
  IF value < least THEN RETURN least
  IF value > most THEN RETURN most
  RETURN value
END FUNCTION

PAPER 0: INK 7: BORDER 0: CLS
invert(@youArt(0), 6, youX, youY)
invert(@flyArt(0), 4, flyX, flyY)
DO
  oldYouX = youX: oldYouY = youY: oldFlyX = flyX: oldFlyY = flyY
  IF MultiKeys(KEYO) THEN youX = within(youX - 2, 3, 253)
  IF MultiKeys(KEYP) THEN youX = within(youX + 2, 3, 253)
  IF MultiKeys(KEYQ) THEN youY = within(youY - 2, 3, 189)
  IF MultiKeys(KEYA) THEN youY = within(youY + 2, 3, 189)
  IF buzzing THEN
    BORDER 1
    flyX = within(flyX + stepsX(template, progress), 2, 254)
    flyY = within(flyY - stepsY(template, progress), 2, 190)
    progress = progress + 1
    IF progress = 20 THEN buzzing = 0
  ELSE
    BORDER 0
    flyX = flyX + SGN(youX - flyX)
    flyY = flyY + SGN(youY - flyY)
    across = ABS(youX - flyX)
    down = ABS(youY - flyY)
    IF across < 15 AND down < 15 THEN
      IF across * across + down * down < 225 THEN buzzing = 1: progress = 0: template = INT(RND * 3)
    END IF
  END IF
  ASM
    halt
  END ASM
  invert(@flyArt(0), 4, oldFlyX, oldFlyY)
  invert(@flyArt(0), 4, flyX, flyY)
  IF youX <> oldYouX OR youY <> oldYouY THEN
    invert(@youArt(0), 6, oldYouX, oldYouY)
    invert(@youArt(0), 6, youX, youY)
  END IF
LOOP
