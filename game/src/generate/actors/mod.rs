//! What actors and bullets do in the room: moving, firing, touching and hitting.

mod bullets;
mod fighting;
mod fire;
mod grid;
mod hits;
mod movers;
mod moves;
mod pairs;
mod place;
mod play;
mod rosters;
mod routes;
mod steering;
mod steps;
mod targets;
mod touches;
mod upkeep;
mod walks;

pub use movers::{COLUMN, POINT, ROW, grain};
pub use moves::FINE;
