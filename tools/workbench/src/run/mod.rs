//! A program's run, which can be stepped, stopped and wound back.
//!
//! The same changes at the same T-states give the same run. So to go back is to take up an
//! earlier state, and to run on from it with the changes that were made the first time.

mod history;
mod meter;
mod monitor;
mod rebuilt;
mod recording;
mod stops;
#[cfg(test)]
pub(crate) mod tests;
mod travel;

use zxkit_emulator::{Change, Error, Picture, Spectrum};
use zxkit_game::inspect::Situation;
use zxkit_playtest::{Keys, Replay};

use crate::Program;
use history::{Checkpoint, History, Progress, StepEnd};
pub(crate) use history::{Cost, Moment};
use monitor::Monitor;
pub(crate) use monitor::TickEnd;
pub(crate) use rebuilt::{Bookmark, Return};
pub use recording::{Recording, Wanted};
pub(crate) use stops::{Stop, Stops};
pub(crate) use travel::Saved;

/// A tick that has lasted longer may be waiting for a key, so the keys then change each frame.
const LONGEST_TICK_IN_FRAMES: u64 = 25;
const NEVER: u64 = u64::MAX;

/// Sets a Spectrum's keys and mouse as the player has them.
pub(crate) type SetInput<'h> = &'h mut dyn FnMut(&mut Spectrum);

/// A program that is running, with all that has been done to it since it started.
pub struct Run<'p> {
    pub(crate) program: &'p Program,
    pub(crate) spectrum: Spectrum,
    /// The key file's machine and room.
    heading: Keys,
    /// Where it took over from an earlier build, if it did.
    origin: Option<Situation>,
    progress: Progress,
    history: History,
    pub(crate) monitor: Option<Monitor<'p>>,
    pub(crate) stops: Stops,
    /// A game's `between_ticks` and `next_room`.
    landmarks: Option<[u16; 2]>,
}

/// What the last stretch of a run came to.
#[derive(Default)]
struct Arrival {
    frame_ended: bool,
    tick_ended: bool,
    ends_step: bool,
    stop: Option<Stop>,
}

impl<'p> Run<'p> {
    /// The run of a program that has just been loaded. The player has the keys once `keys` end.
    pub fn new(program: &'p Program, mut spectrum: Spectrum, keys: &Keys) -> Result<Self, Error> {
        let game = program.game();
        let (first_frame, controls) = (spectrum.frame(), spectrum.controls());
        let mut replay = Replay::start(keys, game, &mut spectrum);
        spectrum.start_lockstep()?;
        replay.follow(&mut spectrum);
        let frames = spectrum.frame() - first_frame;
        let now = Moment { time: spectrum.time(), frames, ticks: 0, frames_in_tick: frames };
        let progress = Progress {
            now,
            tick_is_under_way: false,
            keys_are_due: false,
            controls,
            replay: Some(replay),
        };
        let history =
            History::new(Checkpoint { state: spectrum.save()?, progress: progress.clone() });
        let mut heading = Keys::default();
        (heading.model, heading.room) = (Some(spectrum.model()), keys.room.clone());
        let landmarks = game.map(|game| [game.between_ticks(), game.next_room()]);
        let stops = Stops::default();
        let (origin, monitor) = (None, None);
        Ok(Self {
            program,
            spectrum,
            heading,
            origin,
            progress,
            history,
            monitor,
            stops,
            landmarks,
        })
    }

    /// Gives `act` a copy of the Spectrum as it is now. As the run goes on, it does all that was
    /// done to that copy, at the same moments.
    pub fn rehearse<R>(&mut self, act: impl FnOnce(Spectrum) -> R) -> Result<R, Error> {
        let mut copy = Spectrum::from_state(&self.spectrum.save()?);
        let journal = copy.keep_journal();
        let outcome = act(copy);
        self.follow(journal.try_iter());
        Ok(outcome)
    }

    /// The Spectrum as it is now.
    pub fn spectrum(&self) -> &Spectrum {
        &self.spectrum
    }

    /// The last whole frame, with its border.
    pub fn picture(&mut self) -> Picture {
        self.spectrum.picture()
    }

    /// How many frames have ended since the program started.
    pub fn frames(&self) -> u64 {
        self.now().frames
    }

    /// Runs on until this many frames have ended since the program started.
    pub fn run_to_frame(&mut self, frames: u64) -> Result<(), Error> {
        self.run_while(|run| run.frames() < frames)
    }

    /// The same, but it stops sooner if the keys end.
    pub fn run_to_end_of_keys(&mut self, most_frames: u64) -> Result<(), Error> {
        self.run_while(|run| run.is_replaying() && run.frames() < most_frames)
    }

    /// Has the key file any steps left?
    pub(crate) fn is_replaying(&self) -> bool {
        self.progress.replay.as_ref().is_some_and(|replay| !replay.is_over())
    }

    pub(crate) fn now(&self) -> Moment {
        self.progress.now
    }

    /// Starts to note what a game's ticks cost and look at.
    pub(crate) fn start_monitor(&mut self) {
        if let (None, Some(game)) = (&self.monitor, self.program.game()) {
            self.monitor = Some(Monitor::new(game, &mut self.spectrum));
        }
    }

    /// Runs to the end of the frame, unless something stops it first.
    pub(crate) fn run_frame(&mut self, set_input: SetInput) -> Result<Option<Stop>, Error> {
        self.run_until(|arrival| arrival.frame_ended, set_input)
    }

    /// The same to the end of a game's tick, or of any other program's frame.
    pub(crate) fn step(&mut self, set_input: SetInput) -> Result<Option<Stop>, Error> {
        self.run_until(|arrival| arrival.ends_step, set_input)
    }

    pub(crate) fn step_instruction(&mut self, set_input: SetInput) -> Result<Option<Stop>, Error> {
        Ok(self.advance(0, set_input)?.stop)
    }

    pub(crate) fn poke(&mut self, pokes: impl IntoIterator<Item = (u16, u8)>) {
        let now = self.now().time;
        self.follow(
            pokes
                .into_iter()
                .map(|(address, value)| (now, Change::Poke { address: address.into(), value })),
        );
    }

    /// Gives the keys to the player, though the key file has not ended.
    pub(crate) fn take_over(&mut self) {
        if self.is_replaying() {
            self.play_on();
            (self.history.takeover, self.progress.replay) = (Some(self.now().time), None);
        }
    }

    /// Adds changes to what is to come.
    fn follow(&mut self, journal: impl IntoIterator<Item = (u64, Change)>) {
        let now = self.now();
        let timed = |(time, change): (u64, _)| (Moment { time: time.max(now.time), ..now }, change);
        self.history.changes.extend(journal.into_iter().map(timed));
        self.history.end = self.history.changes.last().map_or(now.time, |last| last.0.time);
        self.make_pokes();
    }

    fn run_while(&mut self, goes_on: impl Fn(&Self) -> bool) -> Result<(), Error> {
        while goes_on(self) {
            self.advance(NEVER, &mut |_| {})?;
        }
        Ok(())
    }

    fn run_until(
        &mut self,
        is_there: fn(&Arrival) -> bool,
        set_input: SetInput,
    ) -> Result<Option<Stop>, Error> {
        loop {
            let arrival = self.advance(NEVER, set_input)?;
            if arrival.stop.is_some() || is_there(&arrival) {
                return Ok(arrival.stop);
            }
        }
    }

    /// Runs one instruction, and on until the time `until` or anything that has to be noted.
    fn advance(&mut self, until: u64, set_input: SetInput) -> Result<Arrival, Error> {
        let now = self.now();
        let next_change = self.history.changes_from(now.time + 1).first();
        let mut until = next_change.map_or(until, |change| until.min(change.0.time));
        match (self.history.wants_checkpoint(now), self.spectrum.can_save()) {
            (false, _) => {}
            (true, false) => until = now.time,
            (true, true) => {
                let state = self.spectrum.save()?;
                self.history.add_checkpoint(Checkpoint { state, progress: self.progress.clone() });
            }
        }
        if self.monitor.as_ref().is_some_and(|it| it.meter.wants_one_step()) {
            until = now.time;
        }
        self.take_keys(set_input);
        let frame = self.spectrum.frame();
        let breakpoint = self.spectrum.run_until(until)?;
        Ok(self.arrive(self.spectrum.frame() != frame, breakpoint))
    }

    /// The keys of a moment are set on leaving it, so that it can be left again with others.
    fn take_keys(&mut self, set_input: SetInput) {
        for change in self.history.changes_at(self.now().time) {
            if let Change::Controls(..) = change {
                self.spectrum.apply(change);
                self.progress.controls = change;
            }
        }
        let keys_are_due = std::mem::take(&mut self.progress.keys_are_due);
        if self.now().time < self.history.end {
            return;
        }
        if keys_are_due && !self.is_replaying() {
            set_input(&mut self.spectrum);
        }
        let controls = self.spectrum.controls();
        if std::mem::replace(&mut self.progress.controls, controls) != controls {
            self.history.changes.push((self.now(), controls));
        }
    }

    fn arrive(&mut self, frame_ended: bool, breakpoint: Option<u16>) -> Arrival {
        let is_gap =
            self.landmarks.is_some_and(|[between_ticks, _]| breakpoint == Some(between_ticks));
        let Progress { now, tick_is_under_way, keys_are_due, replay, .. } = &mut self.progress;
        let tick_ended = is_gap && *tick_is_under_way;
        now.time = self.spectrum.time();
        now.frames += u64::from(frame_ended);
        now.ticks += u64::from(tick_ended);
        now.frames_in_tick =
            if tick_ended { 0 } else { now.frames_in_tick + u64::from(frame_ended) };
        let counts_frames = self.landmarks.is_none() || now.frames_in_tick > LONGEST_TICK_IN_FRAMES;
        *keys_are_due = tick_ended || frame_ended && counts_frames;
        let (moment, ends_step) = (*now, is_gap || *keys_are_due);

        replay.take_if(|_| self.history.takeover.is_some_and(|it| it < moment.time));
        replay.iter_mut().for_each(|replay| replay.follow(&mut self.spectrum));
        self.history.end = self.history.end.max(moment.time);
        self.make_pokes();
        if let (true, Some([_, next_room])) = (is_gap, self.landmarks) {
            self.progress.tick_is_under_way = self.spectrum.peek(next_room) == 0;
        }
        let cost = self.monitor.as_mut().and_then(|monitor| {
            monitor.look(&mut self.spectrum, &self.stops);
            is_gap.then(|| monitor.between_ticks(moment, &self.spectrum))?
        });
        if ends_step {
            self.history.add_step_end(StepEnd { moment, cost });
        }
        Arrival {
            frame_ended,
            tick_ended,
            ends_step,
            stop: self.stops.reached(self.program, &mut self.spectrum),
        }
    }

    /// Pokes, or unplugs, what the history says was then.
    fn make_pokes(&mut self) {
        let changes = self.history.changes_at(self.now().time);
        changes
            .filter(|it| !matches!(it, Change::Controls(..)))
            .for_each(|it| self.spectrum.apply(it));
    }
}
