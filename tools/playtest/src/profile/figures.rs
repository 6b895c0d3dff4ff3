//! What a profile has found.

use zxkit_emulator::{Model, Picture};

/// What the Z80 is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activity {
    /// Anything but waiting.
    #[default]
    Work,
    /// A game is letting the beam pass before it draws.
    WaitingForBeam,
    /// It is halted, or waiting for the next frame.
    Idle,
}

/// A way to divide the time. Each has every T-state in exactly one row, but for
/// [`Self::RoutineAndCalls`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Breakdown {
    /// By [`Activity`].
    Activity,
    /// By the kind of actor that a game is working for.
    Kind,
    /// By that kind and its state.
    State,
    /// By the line of the source, where there is one.
    Line,
    /// By the routine that the instruction is in.
    Routine,
    /// A routine has the work of those that it calls too, so these rows overlap.
    RoutineAndCalls,
}

/// A line of one breakdown's table. Its figures are in T-states.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The table that it is in.
    pub breakdown: Breakdown,
    /// A kind, a routine or the like. One in brackets stands for time that belongs to none.
    pub name: String,
    /// What all of its time was spent on.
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
    /// Its whole length.
    pub t_states: u64,
    /// The T-states of it that were [`Activity::Work`].
    pub work: u64,
    /// Whether a game missed its frame in it.
    pub is_late: bool,
    /// Whether a game entered a room in it, which takes many frames.
    pub paints_room: bool,
}

/// One tick in detail.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Closeup {
    /// Which one.
    pub tick: Tick,
    /// Each stretch of it in turn: an index into [`Profile::rows`], and its T-states. The rows
    /// are a game's kinds, or any other program's routines.
    pub stretches: Vec<(usize, u64)>,
    /// As the tick left it.
    pub screen: Picture,
}

/// Where the time of a run went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// The Spectrum that it ran on.
    pub model: Model,
    /// How many ended.
    pub frames: u64,
    /// In T-states, by the Spectrum's clock.
    pub elapsed: u64,
    /// Whether the ticks are only frames.
    pub counts_frames: bool,
    /// Those that ended.
    pub ticks: Vec<Tick>,
    /// The tick that was asked for, or else the worst.
    pub closeup: Option<Closeup>,
    /// Those of every breakdown, in the order that they first had any time.
    pub rows: Vec<Row>,
}

impl Profile {
    /// The rows of one table. There are none if it does not suit the program.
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
