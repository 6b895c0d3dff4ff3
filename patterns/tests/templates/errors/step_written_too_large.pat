template leap { dx 1 128; dy 0 0 }
