DIM zone, danger AS UBYTE
DIM energy AS INTEGER = 300
DIM best AS INTEGER

SUB FASTCALL turn
  IF youX < 64 THEN
    zone = 1
  ELSEIF youX < 192 THEN
    zone = 2
  ELSE
    zone = 3
  END IF
  danger = 0
  IF ABS(CAST(INTEGER, youX) - x) < 32 THEN
    IF youY > y THEN danger = 1
  END IF
  IF youY >= 160 OR danger THEN
    energy = energy - 7
  ELSEIF energy < 1000 THEN
    energy = energy + 4
  END IF
  IF energy > best THEN best = energy
  IF energy <= 0 THEN energy = 300
END SUB
