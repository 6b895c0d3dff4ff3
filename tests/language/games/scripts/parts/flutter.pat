template flutter { dx 2; dy 0 }
