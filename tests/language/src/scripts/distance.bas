DIM noise, across, down AS UBYTE

' A box turns most places away, and no root is taken.
SUB FASTCALL turn
  IF youX > x THEN across = youX - x ELSE across = x - youX
  IF across < 40 THEN
    IF youY > y THEN down = youY - y ELSE down = y - youY
    IF down < 40 THEN
      IF CAST(UINTEGER, across) * across + CAST(UINTEGER, down) * down < 1600 THEN
        IF noise < 254 THEN noise = noise + 2 ELSE noise = 255
        RETURN
      END IF
    END IF
  END IF
  IF noise THEN noise = noise - 1
END SUB
