template plunge { speed 2; heading down; forward 40; turn left 180 radius 12 }
template sweep { speed 2; heading down right; curve (40, 40), (-10, 40) }
template arc { heading up; turn right 360 radius 10 }
