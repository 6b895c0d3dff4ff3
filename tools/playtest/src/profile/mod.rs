//! Where a program's time goes, to the T-state.
//!
//! ```
//! use zxkit_emulator::{Loader, Model};
//! use zxkit_playtest::Keys;
//! use zxkit_playtest::profile::{Breakdown, Profiler};
//!
//! let (files, mut sources) = (zxkit_game::examples::files(), zxkit_source::Sources::default());
//! let file = sources.load(&files, &zxkit_game::examples::path("fly").unwrap()).unwrap();
//! let build = zxkit_game::build(&mut sources, file, &files).unwrap();
//!
//! let spectrum = Loader::instant(Model::Spectrum48, build.tape())?;
//! let profile = Profiler::of_game(&build, &sources).run(spectrum, &Keys::default(), 50)?;
//! let kinds = profile.rows_of(Breakdown::Kind);
//! assert_eq!(kinds.map(|row| row.total).sum::<u64>(), profile.elapsed);
//! # Ok::<(), zxkit_playtest::Error>(())
//! ```

mod accounts;
pub(crate) mod calls;
mod figures;
mod ledger;
mod routines;
pub(crate) mod step;

use zxkit_emulator::{Address, Spectrum, State};
use zxkit_game::Build;
use zxkit_source::{Sources, Span};

use crate::{Error, Keys, Replay};
use accounts::Accounts;
use calls::Calls;
pub use figures::{Activity, Breakdown, Closeup, Profile, Row, Tick};
use ledger::Ledger;
use routines::Coverage;
use step::{Step, Stepper};

/// A program, and how it is to be profiled.
pub struct Profiler<'p> {
    game: Option<&'p Build>,
    symbols: Vec<(&'p str, Address)>,
    instructions: &'p [(Address, Span)],
    sources: &'p Sources,
    /// A tick runs from any of these addresses to the next. With none, it is a frame.
    pub tick_starts: Vec<Address>,
    /// The routines that only pass the time.
    pub waits: Vec<(Address, Activity)>,
    /// The tick to look at closely, in place of the worst.
    pub closeup: Option<u64>,
    /// Whether to stop early when the keys end.
    pub ends_with_keys: bool,
}

/// A game's routines that only pass the time.
pub(crate) fn waits_of(game: &Build) -> [(Address, Activity); 2] {
    let [frame, beam] = game.waits();
    [(frame.into(), Activity::Idle), (beam.into(), Activity::WaitingForBeam)]
}

impl<'p> Profiler<'p> {
    /// For a game, whose ticks and waits are known. It was built from `sources`.
    pub fn of_game(game: &'p Build, sources: &'p Sources) -> Self {
        Self {
            game: Some(game),
            tick_starts: vec![game.between_ticks().into()],
            waits: waits_of(game).into(),
            ..Self::of_code(game.labels(), &[], sources)
        }
    }

    /// For any other program, with whatever is known of its labels and its instructions' lines.
    pub fn of_code(
        symbols: impl IntoIterator<Item = (&'p str, impl Into<Address>)>,
        instructions: &'p [(Address, Span)],
        sources: &'p Sources,
    ) -> Self {
        let symbols = symbols.into_iter().map(|(name, at)| (name, at.into())).collect();
        let (game, tick_starts, waits, closeup, ends_with_keys) = Default::default();
        Self { game, symbols, instructions, sources, tick_starts, waits, closeup, ends_with_keys }
    }

    /// Runs a Spectrum that has just loaded the program until `frames` frames have ended.
    pub fn run(&self, mut spectrum: Spectrum, keys: &Keys, frames: u64) -> Result<Profile, Error> {
        let (start, scripts) = (spectrum.save()?, self.game.map(Build::scripts));
        // A first run shows where the routines are.
        let mut coverage = Coverage::default();
        let end = self.play(&start, keys, frames, |step, _, _| coverage.note(step))?;
        let routines = coverage.routines(&self.symbols, scripts.as_ref());

        let mut accounts =
            Accounts::new(scripts.as_ref(), routines, self.instructions, self.sources);
        let (mut calls, mut ledger) = (Calls::new(self.waits.clone()), Ledger::new(self.closeup));
        let landmarks = self.game.map(|game| [game.tick_is_late(), game.scene_changes()]);
        let pc = spectrum.registers().pc;
        let is_here = |it: &Address| it.matches(spectrum.resolve(pc));
        if self.tick_starts.is_empty() || self.tick_starts.iter().any(is_here) {
            ledger.begin_tick(&spectrum);
        }
        self.play(&start, keys, frames, |step, spectrum, ends_tick| {
            let activity = calls.enter(step);
            let context = &mut calls.context;
            if let Some(scripts) = &scripts {
                context.script =
                    scripts.at(context.script, [step.runs_at, step.ix], |it| spectrum.peek(it));
            }
            let context = context.doing(activity);
            let account = accounts.of(step.pc, context, &calls, &mut ledger);
            ledger.charge(account, step.t_states);
            calls.leave(step);
            if let Some([tick_is_late, scene_changes]) = landmarks {
                ledger.tick.is_late |= step.runs_at == tick_is_late;
                ledger.tick.paints_room |= step.runs_at == scene_changes;
            }
            if ends_tick {
                ledger.begin_tick(spectrum);
            }
        })?;
        let mut profile = Profile {
            model: spectrum.model(),
            frames: end.frame() - spectrum.frame(),
            elapsed: end.time() - spectrum.time(),
            counts_frames: self.tick_starts.is_empty(),
            ticks: Vec::new(),
            closeup: None,
            rows: Vec::new(),
        };
        ledger.close(&mut profile);
        Ok(profile)
    }

    /// Tells `watch` of each step, and whether a tick starts after it.
    fn play(
        &self,
        start: &State,
        keys: &Keys,
        frames: u64,
        mut watch: impl FnMut(&Step, &Spectrum, bool),
    ) -> Result<Spectrum, Error> {
        let mut spectrum = Spectrum::from_state(start);
        self.tick_starts.iter().for_each(|&address| spectrum.set_breakpoint(address, true));
        let mut replay = Replay::start(keys, self.game, &mut spectrum);
        let (mut stepper, end) = (Stepper::new(&mut spectrum), spectrum.frame() + frames);
        while spectrum.frame() < end && !(self.ends_with_keys && replay.is_over()) {
            let frame = spectrum.frame();
            let mut step = stepper.step(&mut spectrum)?;
            self.game.inspect(|game| step.locate(game.overlays(), &spectrum));
            let (ends_frame, is_at_start) =
                (spectrum.frame() != frame, spectrum.breakpoint().is_some());
            watch(
                &step,
                &spectrum,
                if self.tick_starts.is_empty() { ends_frame } else { is_at_start },
            );
            if ends_frame || is_at_start {
                replay.follow(&mut spectrum);
            }
        }
        Ok(spectrum)
    }
}
