//! What the language's tests and benches share.
//!
//! | Folder | Holds |
//! | --- | --- |
//! | `games` | Games with tests of their own. Adding a test is adding a file |
//! | `tests/play` | Tests in Rust, which compile a game and watch it run |
//! | `benches` | The programs that print the manual's figures |

#![expect(missing_docs, reason = "only this package uses the library")]

pub mod full_banks;
pub mod full_games;
pub mod library_words;
pub mod saga;
pub mod screen;
pub mod scripts;
pub mod sixty_rooms;
pub mod support;

use std::path::Path;

use support::Game;
use zxkit_source::Disk;

/// The Fly and the swarm with no game round them, which is what their peers are given.
pub const PLAIN_GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/plain");

/// The Fly with nothing added: its rules, and two small sprites in an empty room.
pub fn plain_fly() -> Game {
    Game::load(&Path::new(PLAIN_GAMES).join("fly.zx"), &Disk, zxkit_game::build).unwrap()
}
