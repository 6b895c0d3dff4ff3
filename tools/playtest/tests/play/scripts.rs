//! Each game in `scripts` has tests of its own, which must pass with the optimiser on and off.

use std::path::Path;

use zxkit_emulator::Model;
use zxkit_source::{Disk, Sources};

use crate::support::Game;

fn passes_its_tests(name: &str) {
    let path = Path::new("tests/play/scripts").join(name).with_extension("zx");
    for build in [zxkit_game::build, zxkit_game::build_unoptimised] {
        let mut sources = Sources::default();
        let file = sources.load(&Disk, &path).unwrap();
        let mut game = Game::built(build(&mut sources, file, &Disk), sources);
        let verdict = game.verdict(|game| game.start(Model::Spectrum48));
        verdict.unwrap_or_else(|failure| panic!("{failure}"));
    }
}

macro_rules! games {
    ($($name:ident),+) => {
        $(#[test]
        fn $name() {
            passes_its_tests(stringify!($name));
        })+
    };
}

games!(
    blocks, files, fills, flights, formations, guides, handlers, kinds, looks, restarts, rooms, spawning, states,
    telling, values
);
