template endless { repeat 1000000000 { forward 1 } }
