// Every statement of the template language.

use "plotted.pat"
y down

template listed { dx 1 2 3; dy 0 -1 0; dx 9, -20; dy 4, 127 }
template straight { speed 1.5; heading down; forward 12; turn left 90; forward 6; wait 2 ticks }
template headings {
  heading up; forward 3
  heading left; forward 3
  heading down right; forward 6
  heading 30; forward 8
  wait 1 tick
}
template bend { speed 2; turn right 270 radius 8; turn 45; forward 5 }
template coil { speed 3; spiral left 540 radius 2 to 12 }
template corners { speed 2; line 8, 4; line (4, -8), (-6, -2), home }
template smooth { speed 2; heading up; curve (10, -12), (14, 8), home }
template ripple { speed 2; wave 32 swing 5; wave 24 swing 3 cycles 2 }
template inline { speed 2; svg "M0,0 C20,-20 20,20 0,0" }
template drawn { speed 2; svg "drawing.svg" path "arch" }

template mirrored = mirror corners
template flipped = flip corners
template backwards = reverse bend
template turned = rotate left 45 corners
template larger = scale 2 corners
template squashed = scale 2, 0.5 { play corners }
template repeated { repeat 2 listed; repeat 3 times { line (2, 2), (2, -2) } }

template timed { line 30, 0 over 7 ticks; play corners at 1.5; mirror reverse bend at 2 }
template eased {
  speed 3
  line 18, 0 ease in
  line 0, 18 ease out
  line -18, 0 over 9 ease in out
  line home ease in and out
}
template whole { duration 12; ease in; line 0, 40 }
template borrowed { play hop; play rising }
