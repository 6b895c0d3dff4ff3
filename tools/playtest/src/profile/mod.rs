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
mod calls;
mod figures;
mod ledger;
mod routines;
mod step;

use zxkit_emulator::{Spectrum, State};
use zxkit_game::Build;
use zxkit_source::{Sources, Span};

use crate::{Error, Keys, Replay};
use accounts::Accounts;
use calls::Calls;
pub use figures::{Activity, Breakdown, Closeup, Profile, Row, Tick};
use ledger::Ledger;
use routines::Survey;
use step::{Effect, Step, Stepper};

/// A program, and how it is to be profiled.
pub struct Profiler<'p> {
    game: Option<&'p Build>,
    symbols: Vec<(&'p str, u16)>,
    instructions: &'p [(u16, Span)],
    sources: &'p Sources,
    /// A tick runs from any of these addresses to the next. With none, it is a frame.
    pub tick_starts: Vec<u16>,
    /// The routines that only pass the time.
    pub waits: Vec<(u16, Activity)>,
    /// The tick to look at closely, in place of the worst.
    pub closeup: Option<u64>,
    /// Whether to stop early when the keys end.
    pub ends_with_keys: bool,
}

impl<'p> Profiler<'p> {
    /// For a game, whose ticks and waits are known. It was built from `sources`.
    pub fn of_game(game: &'p Build, sources: &'p Sources) -> Self {
        let [frame, beam] = game.waits();
        Self {
            game: Some(game),
            tick_starts: vec![game.between_ticks()],
            waits: vec![(frame, Activity::Idle), (beam, Activity::WaitingForBeam)],
            ..Self::of_code(game.assembly().symbols().collect(), &[], sources)
        }
    }

    /// For any other program, with whatever is known of its labels and its instructions' lines.
    pub fn of_code(
        symbols: Vec<(&'p str, u16)>,
        instructions: &'p [(u16, Span)],
        sources: &'p Sources,
    ) -> Self {
        let (game, tick_starts, waits, closeup, ends_with_keys) = Default::default();
        Self { game, symbols, instructions, sources, tick_starts, waits, closeup, ends_with_keys }
    }

    /// Runs a Spectrum that has just loaded the program until `frames` frames have ended.
    pub fn run(&self, mut spectrum: Spectrum, keys: &Keys, frames: u64) -> Result<Profile, Error> {
        let (start, scripts) = (spectrum.save()?, self.game.map(Build::scripts));
        // A first run shows where the routines are.
        let mut survey = Survey::new();
        let end = self.play(&start, keys, frames, |step, _, _| survey.note(step))?;
        let routines = survey.routines(&self.symbols, scripts.as_ref());

        let mut accounts =
            Accounts::new(scripts.as_ref(), routines, self.instructions, self.sources);
        let (mut calls, mut ledger) = (Calls::new(), Ledger::new(self.closeup));
        let landmarks = self.game.map(|game| [game.tick_is_late(), game.scene_changes()]);
        if self.tick_starts.is_empty() || self.tick_starts.contains(&spectrum.registers().pc) {
            ledger.begin_tick(&spectrum);
        }
        self.play(&start, keys, frames, |step, spectrum, ends_tick| {
            calls.enter(step);
            let context = &mut calls.context;
            if let Some(scripts) = &scripts {
                context.script =
                    scripts.at(context.script, [step.pc, step.ix], |it| spectrum.peek(it));
            }
            if let Some(&(_, activity)) = self.waits.iter().find(|it| it.0 == step.pc) {
                context.activity = activity;
            }
            let activity =
                if step.effect == Effect::Halt { Activity::Idle } else { context.activity };
            let context = context.doing(activity);
            let account = accounts.of(step.pc, context, &calls, &mut ledger);
            ledger.charge(account, step.t_states);
            calls.leave(step);
            if let Some([tick_is_late, scene_changes]) = landmarks {
                ledger.tick.is_late |= step.pc == tick_is_late;
                ledger.tick.paints_room |= step.pc == scene_changes;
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
            let step = stepper.step(&mut spectrum)?;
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
