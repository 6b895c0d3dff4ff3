// The templates that any game can play. No step is more than 7 pixels, so each packs into a byte.

// ---- Buzzing: three erratic darts

template fly1 {
  dx 1 1 1 1 1 2 2 -1 -2 -3 -1 0 0 1 2 2 -2 -2 -1 0
  dy 0 0 0 0 1 1 1 1 1 0 0 0 0 0 -2 -2 -2 -2 -2 -2
}

template fly2 {
  dx 0 0 1 2 3 4 5 4 3 2 1 3 3 3 3 2 1 -2 -2 -1
  dy -1 -1 -1 -1 -1 -1 -2 -2 -2 -2 -2 -3 -3 -3 -3 -3 0 0 0 0
}

template fly3 {
  dx 0 -1 -2 -3 -3 -2 -2 0 0 0 0 0 0 1 0 0 0 1 0 1
  dy -1 -1 -1 -2 -2 1 1 1 2 2 1 1 0 0 0 -1 -1 -1 -1 -1
}

// ---- Formations: each dive peels off to the left and comes back to its place

template dive {
  speed 2
  heading up
  turn left 180 radius 10
  curve (16, 48), (26, 42), (-2, 20), (-22, -6), (-10, -44)
  curve home
}

template dive_loop {
  speed 2
  heading up
  turn left 180 radius 10
  forward 40
  turn left 360 radius 16
  forward 46
  turn left 180 radius 24
  curve (-18, -50), home
}

template dive_wide {
  speed 2
  heading up
  turn left 135 radius 12
  forward 16
  turn left 45 radius 30
  curve (14, 54), (50, 26), (36, -30), (-34, -44)
  curve home
}

template sway {
  line -24, 0 over 48 ticks ease out
  line 48, 0 over 96 ticks ease in out
  line home over 48 ticks ease in
}

// ---- Entrances and attacks, from the top

template swoop {
  speed 2.5
  heading down
  forward 40
  turn left 450 radius 16
  forward 48
}

template hook {
  speed 2.5
  heading down right
  forward 90
  turn right 225 radius 18
  forward 80
}

template strafe {
  speed 2.5
  heading down
  forward 16
  turn left 90 radius 40
  forward 56
  turn left 90 radius 40
  forward 16
}

template corkscrew {
  speed 2.5
  repeat 3 { turn right 180 radius 18; turn right 180 radius 6 }
}

template leaf {
  speed 2.5
  repeat 2 {
    heading 55; turn left 75 radius 36 ease in out
    heading 125; turn right 75 radius 36 ease in out
  }
}

// ---- Loops and orbits

template circle { speed 2; turn right 360 radius 24 }

template orbit = scale 2, 0.75 { speed 1.5; turn right 360 radius 24 }

template loop {
  speed 2.5
  forward 24
  turn left 360 radius 18
  forward 24
}

template eight { speed 2; svg "M0,0 C20,-24 44,-24 44,0 S20,24 0,0 S-44,-24 -44,0 S-20,24 0,0" }

template clover {
  speed 2.5
  repeat 4 { forward 12; turn left 270 radius 12; forward 12 }
}

template spiral_out { speed 2.5; spiral right 900 radius 4 to 36 }

template spiral_in = reverse spiral_out

// ---- Weaving along

template sine { speed 1.5; wave 96 swing 14 cycles 2 }

template snake { speed 2; heading down; wave 96 swing 20 cycles 1.5 }

template zigzag { speed 2; repeat 2 { line (12, -12), (24, 24), (12, -12) } }

template stairs { speed 2; repeat 3 { line (16, 0), (0, 16) } }

// ---- Bounces and swings

template hop {
  dx 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
  dy -4 -4 -3 -3 -2 -2 -1 0 0 1 2 2 3 3 4 4
}

template bounce {
  scale 2.25, 2 hop over 24 ticks
  scale 1.5, 1 hop
  scale 1, 0.5 hop over 11 ticks
}

template pendulum {
  speed 3
  heading 60; turn left 120 radius 40 ease in out
  heading 120; turn right 120 radius 40 ease in out
}

template bob {
  line 0, -8 over 20 ticks ease in out
  line 0, 8 over 20 ticks ease in out
}

// ---- Patrols

template square { speed 2; repeat 4 { forward 40; turn right 90 } }

template diamond { speed 1.414; line (16, 16), (-16, 16), (-16, -16), home }

template star { speed 3; heading 72; repeat 5 { forward 60; turn right 144 } }
