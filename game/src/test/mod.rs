//! Tests, compiled for a runner.
//!
//! A game's conditions are Z80 routines, made by the generator that makes the game's own, to be run
//! on a scratch copy of its memory between two ticks. Those of a [`PlainTest`] only read memory, and
//! are worked out on the host.

mod facts;
mod formula;
mod plain;
mod shortages;
mod walls;

use std::convert::Infallible;
use std::ops::RangeInclusive;

use zxkit_formats::{Address, Key};
use zxkit_source::Spanned;

use crate::model::ONE;
use crate::record_address::RecordAddress;
pub use formula::Formula;
pub use plain::{PlainTest, Poke};
pub use shortages::Shortage;

/// The top of the routines' stack. They and it take the place of the ROM, up to its font.
pub const STACK_TOP: u16 = 0x3D00;

/// One of a game's `test` blocks.
#[non_exhaustive]
pub struct Test {
    /// As it is written, without the quotation marks.
    pub name: Spanned<String>,
    /// It is run once with each of these.
    pub seeds: Option<RangeInclusive<u16>>,
    /// The room or the screen that it starts in, if not the game's first room.
    pub room: Option<String>,
    /// The routines, in as many pages as they take. A page goes at address 0.
    pub pages: Vec<Vec<u8>>,
    /// What an action's routine changes in RAM is to be changed in the game.
    pub steps: Vec<Spanned<TestStep<Check, RoutineAddress>>>,
}

/// Where one of a test's routines is.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct RoutineAddress {
    /// An index into [`Test::pages`].
    pub page: usize,
    /// Its address in that.
    pub address: u16,
}

/// A step whose conditions are of type `C` and whose actions are of type `A`.
#[non_exhaustive]
pub enum TestStep<C, A> {
    /// Lets this much time pass.
    Run(Period),
    /// Runs until the condition holds, for at most so long.
    RunUntil(C, Period),
    /// Presses keys until they are released.
    Hold(Vec<Key>),
    /// Presses keys on each later tick or frame that starts with the condition true.
    HoldWhile(Vec<Key>, C),
    /// Lets keys go, and ends any `HoldWhile` of them.
    Release(Vec<Key>),
    /// Moves the mouse, and says which of its buttons are held.
    Mouse {
        /// To the right and downwards, each from -128 to 127.
        by: [i32; 2],
        /// Whether that button is held from now on.
        left: bool,
        /// Likewise.
        right: bool,
    },
    /// Changes the program's memory, and takes none of its time.
    Act(A),
    /// Fails unless the condition holds now.
    Expect(C),
    /// Fails unless the condition holds after each later tick or frame.
    ExpectAlways(C),
    /// Fails if a later tick is late, flickers or tears.
    ExpectSmooth,
    /// Fails if later work takes too long.
    ExpectAtMost(Budget),
    /// Fails unless the screen is as in the PNG file of this name.
    ExpectScreen(Spanned<String>),
    /// The steps that follow are taken several times over.
    Repeat {
        /// How often.
        times: u16,
        /// How many steps, those of any repeats among them included.
        steps: usize,
    },
}

/// A length of time, from 1 to a million of its unit.
#[derive(Clone, Copy)]
pub enum Period {
    /// Rounds of the program's main loop.
    Ticks(u32),
    /// Fiftieths of a second. Only a [`PlainTest`] counts these.
    Frames(u32),
}

impl Period {
    /// How many there are, whichever the unit.
    pub fn count(self) -> u32 {
        let (Self::Ticks(count) | Self::Frames(count)) = self;
        count
    }
}

/// The most that each later tick may take, or each later call of a routine.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Budget {
    /// From 1 to a hundred million.
    pub t_states: u64,
    /// Its address, if this is for calls and not for ticks.
    pub routine: Option<Address>,
}

impl<C, A> TestStep<C, A> {
    pub(crate) fn map<S, D, B>(
        &self,
        state: &mut S,
        condition: impl FnOnce(&mut S, &C) -> D,
        action: impl FnOnce(&mut S, &A) -> B,
    ) -> TestStep<D, B> {
        let Ok(step) = self.try_map::<_, _, _, Infallible>(
            state,
            |state, it| Ok(condition(state, it)),
            |state, it| Ok(action(state, it)),
        );
        step
    }

    pub(crate) fn try_map<S, D, B, E>(
        &self,
        state: &mut S,
        condition: impl FnOnce(&mut S, &C) -> Result<D, E>,
        action: impl FnOnce(&mut S, &A) -> Result<B, E>,
    ) -> Result<TestStep<D, B>, E> {
        Ok(match self {
            Self::Run(period) => TestStep::Run(*period),
            Self::RunUntil(it, period) => TestStep::RunUntil(condition(state, it)?, *period),
            Self::Hold(keys) => TestStep::Hold(keys.clone()),
            Self::HoldWhile(keys, it) => TestStep::HoldWhile(keys.clone(), condition(state, it)?),
            Self::Release(keys) => TestStep::Release(keys.clone()),
            &Self::Mouse { by, left, right } => TestStep::Mouse { by, left, right },
            Self::Act(it) => TestStep::Act(action(state, it)?),
            Self::Expect(it) => TestStep::Expect(condition(state, it)?),
            Self::ExpectAlways(it) => TestStep::ExpectAlways(condition(state, it)?),
            Self::ExpectSmooth => TestStep::ExpectSmooth,
            Self::ExpectAtMost(budget) => TestStep::ExpectAtMost(*budget),
            Self::ExpectScreen(file) => TestStep::ExpectScreen(file.clone()),
            &Self::Repeat { times, steps } => TestStep::Repeat { times, steps },
        })
    }
}

/// A condition in a game's test.
#[non_exhaustive]
pub struct Check {
    /// It returns with the carry set if the condition holds.
    pub routine: RoutineAddress,
    /// What the condition looks at.
    pub readings: Vec<Spanned<Reading>>,
}

/// A value that a condition looks at, to be shown if it fails.
pub struct Reading {
    /// It returns the value in DE and HL, for [`Self::show`].
    pub routine: RoutineAddress,
    pub(crate) format: Format,
}

/// How a reading is shown.
pub(crate) enum Format {
    Number,
    Fraction,
    Total,
    /// For each number from 0 up.
    Words(Vec<String>),
    /// By the address of its record, in the room whose number is in E.
    Actor(Vec<(RecordAddress, String)>),
}

impl Reading {
    /// What the routine has returned, as the game's author would write it.
    pub fn show(&self, de: u16, hl: u16) -> String {
        match &self.format {
            Format::Words(words) if let Some(word) = words.get(usize::from(hl)) => word.clone(),
            Format::Actor(names) => names
                .iter()
                .find(|it| it.0.in_room(de as u8) == Some(hl))
                .map_or("nobody", |it| &it.1)
                .to_owned(),
            Format::Fraction => (f64::from(hl.cast_signed()) / f64::from(ONE)).to_string(),
            Format::Total => (i32::from(de.cast_signed()) << 16 | i32::from(hl)).to_string(),
            _ => hl.cast_signed().to_string(),
        }
    }
}
