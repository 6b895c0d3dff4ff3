//! Everything but scripts.

mod blocks;
mod files;
mod kinds;
mod looks;
mod map_tiles;
mod parameters;
mod placements;
mod properties;
mod rooms;
mod settings;
mod sheets;
mod sounds;
mod storage;
mod tiles;
mod types;
mod variables;
mod worlds;

pub use files::character_span;
pub use kinds::{KindInfo, MAX_STATES};
pub use storage::Home;
pub use tiles::TileNames;
pub use variables::{GlobalName, Member};
