//! Three games of the size that Spectrum authors release, with art that is grown from a seed.
//!
//! | Game | Tries | Has |
//! | --- | --- | --- |
//! | [`Crowd`] | Speed | 24 kinds of enemy, three to a room, that bounce between walls and hit the player |
//! | [`MINES`] | Size on a 48K | 20 rooms, each with tiles of its own, and 20 kinds that face both ways |
//! | [`REALM`] | Size on a 128K | 150 rooms, 420 different tiles, 60 such kinds and three pictures |
//!
//! Every sprite is 16×16 and has four frames, and each enemy has an ink of its own.

mod art;
mod crowd;
mod platformer;

use std::io;
use std::path::Path;

pub use crowd::Crowd;
pub use platformer::{MINES, Platformer, REALM};
use zxkit_emulator::Model;
use zxkit_game::Build;
use zxkit_source::MemoryFiles;

use crate::support::{Game, Refusal};

const COLUMNS: usize = 32;
const ROWS: usize = 22;

/// A game's files, by name. The first is its text.
#[derive(Clone)]
pub struct Project(pub(crate) Vec<(String, Vec<u8>)>);

impl Project {
    pub fn main_file(&self) -> &Path {
        self.0[0].0.as_ref()
    }

    pub fn files(&self) -> MemoryFiles {
        self.0.iter().cloned().collect()
    }

    pub fn build(&self) -> Result<Game, Refusal> {
        Game::load(self.main_file(), &self.files(), zxkit_game::build)
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        self.0.iter().try_for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes))
    }
}

/// The most T-states that it takes to enter a room or a screen, on any model where the game runs.
pub fn longest_entry(build: &Build) -> u64 {
    build.models().iter().map(|&model| longest_entry_on(model, build)).max().unwrap()
}

/// Rooms that are far apart share least, so it goes to and fro between the two halves of the game.
fn longest_entry_on(model: Model, build: &Build) -> u64 {
    let mut session = zxkit_playtest::Session::start(build, model).unwrap();
    let (inspector, rooms) = (build.inspector(), Vec::from_iter(build.rooms()));
    let half = rooms.len().div_ceil(2);
    let enter = |room: &&str| {
        let pokes = match inspector.go_to(room, [24, 160]) {
            Some(pokes) => pokes.to_vec(),
            None => vec![(build.next_room(), build.start_in(room).unwrap().1)],
        };
        pokes.into_iter().for_each(|(address, byte)| session.spectrum.poke(address, byte));
        let asked = session.spectrum.time();
        session.run_tick().unwrap();
        assert_eq!(inspector.room(&session.spectrum.scratch().memory), Some(*room));
        session.spectrum.time() - asked
    };
    (0..half).flat_map(|first| rooms[first..].iter().step_by(half)).map(enter).max().unwrap()
}
