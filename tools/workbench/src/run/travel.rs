//! Going to other moments of a run.

use std::collections::VecDeque;

use zxkit_emulator::{Error, Timing};

use super::history::{Checkpoint, History, StepEnd};
use super::{LONGEST_TICK_IN_FRAMES, NEVER, Run};

/// Enough for the monitor to see the last few ticks whole, at any rate that a game can have.
const FRAMES_OF_RUN_UP: u64 = 30;
/// The second engine, which is the slower, needs these to have a whole picture.
const FRAMES_IN_LOCKSTEP: u64 = 2;
/// More than any instruction takes, with an interrupt before it and contention.
const LONGEST_STEP: u64 = 200;
/// As in a test, a tick that takes ten seconds has hung.
pub(super) const MOST_FRAMES_A_TICK: u64 = 20 * LONGEST_TICK_IN_FRAMES;

/// A moment, and all that led to it.
pub struct Saved {
    history: History,
    time: u64,
}

impl Run<'_> {
    /// Goes from the start to the end of a game's tick `tick`, or to where it hangs. Tick 0 ends as
    /// 1 begins. For any other program, it counts frames.
    pub fn run_to_tick(&mut self, tick: u64) -> Result<(), Error> {
        self.start_monitor();
        self.load_checkpoint(&self.history.start.clone());
        loop {
            let ends_step = self.advance(NEVER, &mut |_| {})?.ends_step;
            let now = self.now();
            let has_arrived = match self.landmarks {
                Some(_) => {
                    now.ticks >= tick && self.progress.tick_is_under_way
                        || now.frames_in_tick > MOST_FRAMES_A_TICK
                }
                None => now.frames >= tick,
            };
            if ends_step && has_arrived {
                return self.go_to(now.time);
            }
        }
    }

    /// Goes back this many steps, or as far as can be.
    pub(crate) fn step_back(&mut self, steps: usize) -> Result<(), Error> {
        let index = self.history.steps_before(self.now().time).saturating_sub(steps);
        self.go_to_step(index)
    }

    pub(crate) fn go_to_step(&mut self, index: usize) -> Result<(), Error> {
        self.history
            .step_ends
            .get(index)
            .map(|step_end| step_end.moment.time)
            .map_or(Ok(()), |time| self.go_to(time))
    }

    pub(crate) fn step_instruction_back(&mut self) -> Result<(), Error> {
        let now = self.now().time;
        self.go_to(now.saturating_sub(LONGEST_STEP))?;
        let mut before = self.now().time;
        while self.now().time < now {
            before = self.now().time;
            self.advance(before, &mut |_| {})?;
        }
        self.go_to(before)
    }

    /// The steps that can be gone to, and how many of them are no later than now.
    pub(crate) fn step_ends(&self) -> (&VecDeque<StepEnd>, usize) {
        (&self.history.step_ends, self.history.steps_before(self.now().time + 1))
    }

    /// Forgets what came after this moment, so that the player can do something else.
    pub(crate) fn play_on(&mut self) {
        if self.now().time < self.history.end {
            self.history.forget_after(self.now().time);
        }
    }

    pub(crate) fn save(&self) -> Saved {
        let (mut history, time) = (self.history.clone(), self.now().time);
        history.forget_after(time);
        Saved { history, time }
    }

    pub(crate) fn restore(&mut self, saved: &Saved) -> Result<(), Error> {
        self.history = saved.history.clone();
        self.go_to(saved.time)
    }

    /// Goes to the first instruction at or after `time`, past any breakpoints.
    pub(super) fn go_to(&mut self, time: u64) -> Result<(), Error> {
        let frame = u64::from(Timing::of(self.spectrum.model()).frame);
        let before = |frames: u64| time.saturating_sub(frames * frame);
        self.load_checkpoint(&self.history.checkpoint(before(FRAMES_OF_RUN_UP)));
        self.replay_until(before(FRAMES_IN_LOCKSTEP))?;
        while !self.spectrum.can_save() && self.now().time < time {
            self.advance(0, &mut |_| {})?;
        }
        if self.spectrum.can_save() {
            self.spectrum.start_lockstep()?;
        }
        self.replay_until(time)
    }

    fn replay_until(&mut self, time: u64) -> Result<(), Error> {
        while self.now().time < time {
            self.advance(time, &mut |_| {})?;
        }
        Ok(())
    }

    pub(super) fn load_checkpoint(&mut self, checkpoint: &Checkpoint) {
        self.spectrum.restore(&checkpoint.state);
        self.progress = checkpoint.progress.clone();
        self.monitor.iter_mut().for_each(|monitor| monitor.forget(&mut self.spectrum));
        self.make_pokes();
    }
}
