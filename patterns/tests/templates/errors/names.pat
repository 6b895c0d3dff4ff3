template a = mirror swop
template A { wait 1 }
template b { speed 2 }
template c { svg "art/waves.svg" }
template d { svg "art/waves.svg" path "Big arc" }
template e { svg "lost.svg" }
