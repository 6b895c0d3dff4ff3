template a { foward 8 }
template b { hop }
template c { line 8 }
template d {
  dx 1 1
     1 1
}
template e { speed 0; svg "waves.png" }
