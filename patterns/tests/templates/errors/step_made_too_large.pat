template dash { forward 400 over 2 ticks }
