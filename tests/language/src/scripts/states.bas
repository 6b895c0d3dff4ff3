CONST WATCHING AS UBYTE = 0
CONST AIMING AS UBYTE = 1
CONST FIRING AS UBYTE = 2
CONST RELOADING AS UBYTE = 3

DIM shots, state, timer AS UBYTE
DIM rounds AS UBYTE = 3

SUB FASTCALL turn
  IF state = WATCHING THEN
    IF youY > y THEN state = AIMING: timer = 10
  ELSEIF state = AIMING THEN
    timer = timer - 1
    IF youY <= y THEN
      state = WATCHING
    ELSEIF timer = 0 THEN
      state = FIRING
    END IF
  ELSEIF state = FIRING THEN
    IF shots < 255 THEN shots = shots + 1
    rounds = rounds - 1
    IF rounds = 0 THEN state = RELOADING: timer = 26 ELSE state = AIMING: timer = 10
  ELSE
    timer = timer - 1
    IF timer = 0 THEN rounds = 3: state = WATCHING
  END IF
END SUB
