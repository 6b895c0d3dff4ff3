DIM ticks, seconds, minutes AS UBYTE
DIM bonus AS UBYTE = 200
DIM score AS INTEGER

SUB FASTCALL turn
  ticks = ticks + 1
  IF ticks = 50 THEN
    ticks = 0
    seconds = seconds + 1
    IF seconds = 60 THEN seconds = 0: minutes = minutes + 1
  END IF
  IF bonus THEN bonus = bonus - 1
  score = score + 5
  IF ticks MOD 10 = 0 THEN score = score + bonus
END SUB
