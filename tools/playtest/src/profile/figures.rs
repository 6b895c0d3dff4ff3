//! What a profile has found.

use zxkit_emulator::{Model, Picture};

/// What the Z80 is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Work,
    WaitingForBeam,
    /// It is halted, or waiting for the next frame.
    Idle,
}

/// A way to divide the time. Each has every T-state in exactly one row, but for the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Breakdown {
    Activity,
    Kind,
    State,
    Line,
    /// By the routine that the instruction is in.
    Routine,
    /// A routine has the work of those that it calls too, so these rows overlap.
    RoutineAndCalls,
}

/// Its figures are in T-states.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    pub breakdown: Breakdown,
    pub name: String,
    pub activity: Activity,
    /// In the whole run.
    pub total: u64,
    /// In all the ticks that paint no room.
    pub in_ticks: u64,
    /// In whichever of those it had the most.
    pub most: u64,
    /// In the [`Profile::closeup`].
    pub in_closeup: u64,
}

/// A tick or, for a program that has none, a frame.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Tick {
    /// Counting from 1.
    pub number: u64,
    /// The Spectrum's time when it began.
    pub began: u64,
    pub t_states: u64,
    pub work: u64,
    pub is_late: bool,
    pub paints_room: bool,
}

/// One tick in detail.
#[non_exhaustive]
pub struct Closeup {
    pub tick: Tick,
    /// Each stretch of it in turn: an index into [`Profile::rows`], and its T-states. The rows
    /// are a game's kinds, or any other program's routines.
    pub stretches: Vec<(usize, u64)>,
    /// As the tick left it.
    pub screen: Picture,
}

#[non_exhaustive]
pub struct Profile {
    pub model: Model,
    pub frames: u64,
    /// In T-states, by the Spectrum's clock.
    pub elapsed: u64,
    /// Whether the ticks are only frames.
    pub counts_frames: bool,
    /// Those that ended.
    pub ticks: Vec<Tick>,
    /// The tick that was asked for, or else the worst.
    pub closeup: Option<Closeup>,
    pub rows: Vec<Row>,
}

impl Profile {
    pub fn rows_of(&self, breakdown: Breakdown) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.breakdown == breakdown)
    }

    /// The ticks that paint no room.
    pub fn ordinary_ticks(&self) -> impl Iterator<Item = &Tick> {
        self.ticks.iter().filter(|tick| !tick.paints_room)
    }

    /// The first of those with the most work.
    pub fn worst_tick(&self) -> Option<&Tick> {
        self.ordinary_ticks().min_by_key(|tick| std::cmp::Reverse(tick.work))
    }

    /// What one tick is called.
    pub fn unit(&self) -> &'static str {
        if self.counts_frames { "frame" } else { "tick" }
    }
}
