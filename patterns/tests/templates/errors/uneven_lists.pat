template hop {
  dx 1 1 1 1
  dy -2 -1 1
}
