//! What one seed comes to: a game, and a play of it with random keys. Most have a twin, which is
//! played next with the same keys and the same checks.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use zxkit_emulator::{Key, Model};

use super::grammar::invent;
use super::mend::mend;
use super::play::{Play, Tally};
use super::twin::{self, Difference, Twin};
use crate::support::{Builder, Game, MODELS};

const TICKS: usize = 120;
/// A crowded game has slow ticks, and gets fewer.
const MOST_FRAMES: u64 = 700;
/// How deeply each draft nests. One can be past mending, most often as it is too large.
const DEPTHS: [usize; 16] = [8, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 2, 2];
const WAYS: [&str; 4] = ["O", "P", "Q", "A"];
/// Both players' fire, the second's ways, the pause and the menu's keys.
const OTHER_KEYS: [&str; 12] =
    ["Space", "Space", "Space", "M", "5", "1", "2", "3", "4", "0", "0", "H"];

pub struct Trial {
    pub seed: u64,
    pub text: String,
    pub ticks: usize,
    pub tally: Tally,
    /// How its twin differs.
    pub twin: Option<String>,
    pub shares_a_state: bool,
    /// Whether its actors keep in their records how they differ from their relatives.
    pub has_variations: bool,
    pub fault: Option<String>,
}

impl Trial {
    pub fn of(seed: u64) -> Self {
        let (text, ticks, tally, twin, fault) = Default::default();
        let (shares_a_state, has_variations) = (false, false);
        let mut trial =
            Self { seed, text, ticks, tally, twin, shares_a_state, has_variations, fault };
        let (model, optimises) = (MODELS[seed as usize % MODELS.len()], !seed.is_multiple_of(3));
        let build = if optimises { zxkit_game::build } else { zxkit_game::build_unoptimised };
        let how = if optimises { "optimised" } else { "unoptimised" };
        let difference = Difference::of(seed, model, optimises);
        let outcome = catch_unwind(AssertUnwindSafe(|| trial.run(build, model, difference)));
        let outcome = outcome.unwrap_or_else(|_| Err("the play panics".to_owned()));
        trial.fault = outcome.err().map(|it| format!("{it} ({model}, {how})"));
        trial
    }

    fn run(
        &mut self,
        build: Builder,
        model: Model,
        difference: Option<Difference>,
    ) -> Result<(), String> {
        let mut random = Rng::with_seed(self.seed);
        let mut drafts = DEPTHS.into_iter().filter_map(|deepest| {
            self.text = invent(self.seed, deepest, &mut random);
            self.compile(build, difference).transpose()
        });
        let (game, twin) = drafts.next().ok_or("no draft compiles")??;
        let state = |kind| game.build.assembly().symbol(&format!("actor.{kind}.s_1"));
        self.shares_a_state = state("Copy").is_some() && state("Copy") == state("Cousin");
        let variations = ["speed_1", "look_1", "look_2", "state_2", "upkeep_1", "on_spawn"];
        self.has_variations = variations.iter().any(|it| game.has(&format!("own.Copy.{it}")));
        let trace = self.play(&game, model, twin.is_some())?;
        let Some(Twin { difference, text, game }) = twin else { return Ok(()) };
        (self.text, self.twin) = (text, Some(difference.clone()));
        let verdict = self.play(&game, model, true).and_then(|own| twin::compare(&own, &trace));
        verdict.map_err(|fault| format!("{difference}, {fault}"))
    }

    /// The game and any twin, unless this draft is past mending.
    fn compile(
        &mut self,
        build: Builder,
        difference: Option<Difference>,
    ) -> Result<Option<(Game, Option<Twin>)>, String> {
        let Some(game) = mend(&mut self.text, build)? else { return Ok(None) };
        let Some(difference) = difference else { return Ok(Some((game, None))) };
        Ok(difference.twin(&self.text, build)?.map(|twin| (game, Some(twin))))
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
