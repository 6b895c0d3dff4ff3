//! Under their key files, the frozen games play as they did.

use std::fmt::Write;

use zxkit_emulator::{Loader, Model, Spectrum};
use zxkit_game::Build;
use zxkit_game::inspect::Inspector;
use zxkit_playtest::{Keys, Replay};
use zxkit_source::Disk;

use super::read;
use super::stored::assert_unchanged;
use crate::support::MODELS;

/// Ticks between two lines of a trace.
const EVERY: u32 = 10;
/// None has actors of its own, and where the travellers wait meanwhile is no part of the play.
const SCREENS: [&str; 7] = ["title", "won", "over", "peace", "wreck", "away", "result"];
const MOST_FRAMES_A_TICK: u64 = 500;

struct StoredPlay {
    game: &'static str,
    keys: &'static str,
    /// Not left to the keys, as the ticks in a `run` of frames depend on the code's speed.
    ticks: u32,
    /// The ticks after which the screen is hashed. At none can a stamp or the fog be lagging.
    hashed: &'static [u32],
}

impl StoredPlay {
    fn is_unchanged(&self) {
        let Self { game, keys: name, .. } = self;
        let (build, _) = read(&format!("{game}/{game}.zx"), |sources, file| {
            zxkit_game::build(sources, file, &Disk)
        });
        let (keys, _) = read(&format!("{game}/{name}.keys"), |sources, file| {
            Keys::parse(sources, file, Some(&build))
        });
        for model in MODELS {
            let trace = self.trace(&build, &keys, model);
            assert_unchanged(&format!("{game}/{name}.trace"), &format!("on a {model}"), &trace);
        }
    }

    fn trace(&self, build: &Build, keys: &Keys, model: Model) -> String {
        let mut spectrum = Loader::instant(model, build.tape()).unwrap();
        let mut replay = Replay::start(keys, Some(build), &mut spectrum);
        let inspector = build.inspector();
        let machine = keys.model.map_or("any machine".to_owned(), |model| model.to_string());
        let mut trace = format!("{} for {machine}\n", build.title());
        for tick in 0..=self.ticks {
            run_to_gap(&mut spectrum, &mut replay, build);
            if tick > 0 && tick % EVERY == 0 {
                _ = writeln!(trace, "{tick} {}", moment(&inspector, &spectrum.scratch().memory));
            }
            if self.hashed.contains(&tick) {
                let (screen, border) = (hash(spectrum.screen()), spectrum.border() as u8);
                _ = writeln!(trace, "{tick} screen {screen:08x} border {border}");
            }
        }
        assert!(replay.is_over(), "keys are left after {} ticks", self.ticks);
        trace
    }
}

fn run_to_gap(spectrum: &mut Spectrum, replay: &mut Replay, build: &Build) {
    let give_up = spectrum.frame() + MOST_FRAMES_A_TICK;
    while spectrum.frame() < give_up {
        let stop = spectrum.run().unwrap();
        replay.follow(spectrum);
        if stop == Some(build.between_ticks()) {
            return;
        }
    }
    panic!("the game has hung");
}

/// The room, the scripts' states, the game's variables and the actors.
fn moment(inspector: &Inspector, memory: &[u8]) -> String {
    let room = inspector.room(memory).unwrap();
    let mut words = vec![room.to_owned()];
    words.extend(inspector.scripts(memory).iter().map(|(name, state)| format!("{name}:{state}")));
    words.extend(inspector.variables(memory).iter().map(|(name, value)| format!("{name}={value}")));
    let actors =
        inspector.actors(memory).into_iter().filter(|_| !SCREENS.contains(&room)).map(|actor| {
            let place = format!("{}@{},{}", actor.kind, actor.view.x, actor.view.y);
            match actor.view.state {
                // These are the compiler's own names.
                "main" | "arriving" => place,
                _ if actor.is_bullet => place,
                state => format!("{place}:{state}"),
            }
        });
    // Which slot an actor has is the compiler's own business.
    let mut actors: Vec<_> = actors.collect();
    actors.sort();
    [words, actors].concat().join(" ")
}

/// FNV-1a, as the standard library's hash may change.
fn hash(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn quarry_is_won() {
    let hashed = &[15, 130, 200, 390, 575, 680, 710];
    StoredPlay { game: "quarry", keys: "win", ticks: 710, hashed }.is_unchanged();
}

#[test]
fn quarry_is_lost() {
    let hashed = &[22, 86, 110, 400, 620];
    StoredPlay { game: "quarry", keys: "lose", ticks: 660, hashed }.is_unchanged();
}

#[test]
fn raid_is_fought() {
    let hashed = &[15, 24, 140, 240, 380, 510, 700];
    StoredPlay { game: "raid", keys: "fight", ticks: 700, hashed }.is_unchanged();
}

#[test]
fn rally_is_played() {
    let hashed = &[20, 160, 320, 420, 470];
    StoredPlay { game: "rally", keys: "match", ticks: 470, hashed }.is_unchanged();
}

#[test]
fn relay_is_built() {
    StoredPlay { game: "relay", keys: "build", ticks: 180, hashed: &[180] }.is_unchanged();
}

#[test]
fn vault_is_robbed() {
    let hashed = &[20, 250, 300, 540, 740, 880];
    StoredPlay { game: "vault", keys: "rob", ticks: 880, hashed }.is_unchanged();
}
