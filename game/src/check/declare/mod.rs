//! Everything but scripts.

mod blocks;
mod catalogue;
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
mod tile_numbers;
mod tiles;
mod types;
mod variables;
mod worlds;

pub use catalogue::Catalogue;
pub use files::character_span;
pub use kinds::{KindInfo, MAX_STATES};
pub use storage::Home;
pub use tile_numbers::Mentions;
pub use tiles::TileNames;
pub use variables::{GlobalName, Member};
