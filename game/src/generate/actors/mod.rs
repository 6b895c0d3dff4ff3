//! What actors and bullets do in the room: moving, firing, touching and hitting.

mod bullets;
mod fire;
mod grid;
mod hits;
mod movers;
mod moves;
mod play;
mod upkeep;
