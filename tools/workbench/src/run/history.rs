//! What a run needs to go back: saved states, and everything that was done between them.

use std::collections::VecDeque;
use std::rc::Rc;

use zxkit_emulator::{Change, State};
use zxkit_playtest::Replay;

const FRAMES_BETWEEN_CHECKPOINTS: u64 = 50;
/// Five minutes' worth, in about 50 MB.
const MOST_CHECKPOINTS: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// T-states since power was switched on.
    pub time: u64,
    /// How many have ended since the program started.
    pub frames: u64,
    pub ticks: u64,
    /// How many frames have ended since the last tick did.
    pub frames_in_tick: u64,
}

/// The part of a run's state that is not in the Spectrum.
#[derive(Clone)]
pub struct Progress {
    pub now: Moment,
    /// A game also stops between ticks before its first, and after a room that a test asks for.
    pub tick_is_under_way: bool,
    pub keys_are_due: bool,
    /// The keys and the mouse as the history last had them.
    pub controls: Change,
    pub replay: Option<Replay>,
}

pub struct Checkpoint {
    pub state: State,
    pub progress: Progress,
}

/// Where a step stops: between a game's ticks, and otherwise between frames.
#[derive(Clone, Copy)]
pub struct StepEnd {
    pub moment: Moment,
    pub cost: Option<Cost>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// The T-states of a tick that the profiler counts as work.
    pub work: u64,
    pub is_late: bool,
}

#[derive(Clone)]
pub struct History {
    pub start: Rc<Checkpoint>,
    checkpoints: VecDeque<Rc<Checkpoint>>,
    pub changes: Vec<(Moment, Change)>,
    pub step_ends: VecDeque<StepEnd>,
    /// The time up to which it is known what happens.
    pub end: u64,
    /// When the player took over from the key file.
    pub takeover: Option<u64>,
}

impl History {
    pub fn new(start: Checkpoint) -> Self {
        let (moment, start) = (start.progress.now, Rc::new(start));
        Self {
            checkpoints: [start.clone()].into(),
            start,
            changes: Vec::new(),
            step_ends: [StepEnd { moment, cost: None }].into(),
            end: moment.time,
            takeover: None,
        }
    }

    pub fn wants_checkpoint(&self, now: Moment) -> bool {
        let last = self.checkpoints.back().unwrap_or(&self.start);
        now.frames >= last.progress.now.frames + FRAMES_BETWEEN_CHECKPOINTS
    }

    pub fn add_checkpoint(&mut self, checkpoint: Checkpoint) {
        self.checkpoints.push_back(checkpoint.into());
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.checkpoints.pop_front();
            let earliest = self.checkpoints[1].progress.now.time;
            self.step_ends.drain(..self.steps_before(earliest));
        }
    }

    /// The last one at or before `time`.
    pub fn checkpoint(&self, time: u64) -> Rc<Checkpoint> {
        let found = self.checkpoints.iter().rfind(|it| it.progress.now.time <= time);
        found.unwrap_or(&self.start).clone()
    }

    pub fn add_step_end(&mut self, step_end: StepEnd) {
        if self.step_ends.back().is_none_or(|last| last.moment.time < step_end.moment.time) {
            self.step_ends.push_back(step_end);
        }
    }

    pub fn steps_before(&self, time: u64) -> usize {
        self.step_ends.partition_point(|step_end| step_end.moment.time < time)
    }

    /// The changes at `time` and after.
    pub fn changes_from(&self, time: u64) -> &[(Moment, Change)] {
        &self.changes[self.changes.partition_point(|it| it.0.time < time)..]
    }

    pub fn changes_at(&self, time: u64) -> impl Iterator<Item = Change> {
        self.changes_from(time).iter().take_while(move |it| it.0.time == time).map(|it| it.1)
    }

    pub fn forget_after(&mut self, time: u64) {
        self.checkpoints.retain(|it| it.progress.now.time <= time);
        self.changes.retain(|(moment, change)| match change {
            Change::Controls(..) => moment.time < time,
            _ => moment.time <= time,
        });
        self.step_ends.truncate(self.steps_before(time + 1));
        self.takeover = self.takeover.filter(|&takeover| takeover <= time);
        self.end = time;
    }
}
