//! Games with tests of their own, which must pass with the optimiser on and off.

use std::fs::read_dir;
use std::path::{Path, PathBuf};

use zxkit_emulator::Model;
use zxkit_source::Disk;

use crate::support::Game;

const HOME: &str = "tests/play/games";

fn path(folder: &str, name: &str) -> PathBuf {
    Path::new(HOME).join(folder).join(name).with_extension("zx")
}

/// The Fly with nothing added: its rules, and two small sprites in an empty room.
pub fn plain_fly() -> Game {
    Game::load(&path("plain", "fly"), &Disk, zxkit_game::build).unwrap()
}

fn passes_both_ways(path: &Path) {
    for build in [zxkit_game::build, zxkit_game::build_unoptimised] {
        Game::load(path, &Disk, build).unwrap().passes_on(Model::Spectrum48);
    }
}

macro_rules! games {
    ($($folder:ident: $($name:ident),+;)+) => {
        $(mod $folder {
            $(#[test]
            fn $name() {
                super::passes_both_ways(&super::path(stringify!($folder), stringify!($name)));
            })+
        })+
        const LISTED: &[(&str, &str)] = &[$($((stringify!($folder), stringify!($name))),+),+];
    };
}

games! {
    enemies: behaviours, fighting, guards, hound, routes, seeing, steering, three_rocks;
    moving: jumps, ladders, maze, moves, touches;
    numbers: coordinates, digits, half_of_gold, mixtures, moves, velocity;
    plain: fly, swarm;
    rooms: changes, counted_tiles, exits, travellers, world;
    scripts: blocks, files, fills, flights, formations, guides, handlers, kinds, looks,
        repeated_steps, restarts, rooms, spawning, states, telling, values;
    strategy: goals, segments, turns;
}

#[test]
fn every_game_is_listed() {
    let inside = |folder| read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = inside(PathBuf::from(HOME)).filter(|it| it.is_dir()).flat_map(inside);
    for game in files.filter(|it| it.extension().is_some_and(|it| it == "zx")) {
        assert!(LISTED.iter().any(|(folder, name)| path(folder, name) == game), "{game:?}");
    }
}
