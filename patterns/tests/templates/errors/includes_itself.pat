template again { forward 8; play again }
template ping { play pong }
template pong = mirror ping
template dive = mirror dive
