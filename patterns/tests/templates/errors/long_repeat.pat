template far { repeat 100 { forward 50 } }
template further { repeat 4000 { repeat 4000 { repeat 4000 { forward 1 } } } }
template idle { repeat 4000 { repeat 4000 { repeat 4000 { turn left 1 } } } }
