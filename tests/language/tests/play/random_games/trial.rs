//! What one seed comes to: a game, and a play of it with random keys. Some are then played again
//! with `machine 128k`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use zxkit_emulator::{Key, Model};

use super::grammar::invent;
use super::mend::{compile, mend};
use super::play::{Play, Tally};
use crate::support::{Builder, Game, MODELS};

const HEADING: &str = "game \"Random\" {";
const TICKS: usize = 120;
/// A crowded game has slow ticks, and gets fewer.
const MOST_FRAMES: u64 = 700;
/// How deeply each draft nests. One can be past mending, most often as it is too large.
const DEPTHS: [usize; 12] = [8, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 3];
const WAYS: [&str; 4] = ["O", "P", "Q", "A"];
/// Both players' fire, the second's ways, the pause and the menu's keys.
const OTHER_KEYS: [&str; 12] =
    ["Space", "Space", "Space", "M", "5", "1", "2", "3", "4", "0", "0", "H"];

pub struct Trial {
    pub seed: u64,
    pub text: String,
    pub ticks: usize,
    pub tally: Tally,
    pub fault: Option<String>,
}

impl Trial {
    pub fn of(seed: u64) -> Self {
        let mut trial =
            Self { seed, text: String::new(), ticks: 0, tally: Tally::new(), fault: None };
        let (model, optimises) = (MODELS[seed as usize % MODELS.len()], !seed.is_multiple_of(3));
        let build = if optimises { zxkit_game::build } else { zxkit_game::build_unoptimised };
        let how = if optimises { "optimised" } else { "unoptimised" };
        let outcome = catch_unwind(AssertUnwindSafe(|| trial.run(build, model)));
        let outcome = outcome.unwrap_or_else(|_| Err("the play panics".to_owned()));
        trial.fault = outcome.err().map(|it| format!("{it} ({model}, {how})"));
        trial
    }

    fn run(&mut self, build: Builder, model: Model) -> Result<(), String> {
        let mut random = Rng::with_seed(self.seed);
        let mut drafts = DEPTHS.into_iter().filter_map(|deepest| {
            self.text = invent(self.seed, deepest, &mut random);
            mend(&mut self.text, build).transpose()
        });
        let game = drafts.next().ok_or("no draft compiles")??;
        // Three seeds in eight, which have the three models with banks.
        let has_twin = model != Model::Spectrum48 && self.seed % 8 < 4;
        let trace = self.play(&game, model, has_twin)?;
        if has_twin { self.play_with_banks(&trace, build, model) } else { Ok(()) }
    }

    /// It gets all the same checks, and has to do just what it did without them.
    fn play_with_banks(
        &mut self,
        expected: &[String],
        build: Builder,
        model: Model,
    ) -> Result<(), String> {
        self.text = self.text.replacen(HEADING, &format!("{HEADING} machine 128k"), 1);
        let game = compile("game.zx".as_ref(), &self.text, build)
            .map_err(|_| "it fits only without banks")?;
        assert_eq!(game.build.machine(), Model::Spectrum128);
        let trace =
            self.play(&game, model, true).map_err(|fault| format!("with banks, {fault}"))?;
        let lines = |(tick, (own, other)): (usize, (&String, &String))| {
            let (own, other) = own
                .split('\n')
                .chain([""])
                .zip(other.split('\n').chain([""]))
                .find(|it| it.0 != it.1)?;
            Some(format!("after tick {tick} it has `{own}` with banks, and `{other}` without"))
        };
        trace.iter().zip(expected).enumerate().find_map(lines).map_or(Ok(()), Err)
    }

    /// Gives how the game stood after each tick, if it `is_traced`.
    fn play(&mut self, game: &Game, model: Model, is_traced: bool) -> Result<Vec<String>, String> {
        let (inspector, mut trace) = (is_traced.then(|| game.build.inspector()), Vec::new());
        let mut play = Play::new(&game.build, &self.text, model);
        // The keys do not depend on the text, so a game can be cut down and played alike.
        let (mut random, mut way, mut outcome) = (Rng::with_seed(!self.seed), 0, Ok(()));
        let last_frame = play.machine.spectrum.frame() + MOST_FRAMES;
        for tick in 0..=TICKS {
            // Turning straight back leads through the same exit again.
            way = match random.u8(..16) {
                0 => way ^ 1,
                1 => random.usize(..WAYS.len()),
                _ => way,
            };
            press(&mut play, WAYS[way], &mut random);
            outcome = play.tick().map_err(|fault| format!("in tick {tick}, {fault}"));
            self.ticks = tick;
            trace.extend(inspector.as_ref().map(|it| play.machine.trace(it)));
            if outcome.is_err() || play.machine.spectrum.frame() > last_frame {
                break;
            }
        }
        self.tally = play.tally;
        outcome.map(|()| trace)
    }
}

fn press(play: &mut Play, way: &str, random: &mut Rng) {
    let other = match random.u8(..6) {
        0 | 1 if play.machine.is_paused() => Some("H"),
        0 => random.choice(OTHER_KEYS),
        1 => random.choice(WAYS),
        _ => None,
    };
    let spectrum = &mut play.machine.spectrum;
    *spectrum.input() = other.into_iter().chain([way]).map(|it| Key::named(it).unwrap()).collect();
    spectrum.mouse().move_by(random.i32(-9..=9), random.i32(-9..=9));
}
