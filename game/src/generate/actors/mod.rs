//! What actors and bullets do in the room: moving, firing, touching and hitting.

mod place;
mod steps;
mod touches;
mod bullets;
mod fighting;
mod fire;
mod grid;
mod hits;
mod movers;
mod moves;
mod play;
mod routes;
mod steering;
mod targets;
mod upkeep;
