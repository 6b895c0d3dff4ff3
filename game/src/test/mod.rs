//! A game's tests, compiled. Their conditions are Z80 routines, made by the generator that makes
//! the game's own, to be run on a scratch copy of its memory between two ticks.

mod formula;
mod hooks;
mod plain;
mod walls;

use std::convert::Infallible;
use std::ops::RangeInclusive;

use zxkit_formats::Key;
use zxkit_source::Spanned;

use crate::model::ONE;
pub use formula::Formula;
pub use plain::{PlainTest, Poke};

/// The top of the routines' stack. They and it take the place of the ROM, up to its font.
pub const STACK_TOP: u16 = 0x3D00;

pub struct Test {
    pub name: Spanned<String>,
    /// It is run once with each of these.
    pub seeds: Option<RangeInclusive<u16>>,
    /// The room or the screen that it starts in, if not the game's first room.
    pub room: Option<String>,
    /// The routines, which go at address 0.
    pub code: Vec<u8>,
    pub steps: Vec<Spanned<TestStep<Check, u16>>>,
}

/// A step whose conditions are of type `C` and whose actions are of type `A`.
pub enum TestStep<C, A> {
    Run(Period),
    /// Runs until the condition holds, for at most so long.
    RunUntil(C, Period),
    Hold(Vec<Key>),
    /// On each later tick or frame that starts with the condition true.
    HoldWhile(Vec<Key>, C),
    Release(Vec<Key>),
    /// Moves the mouse to the right and downwards, and says which of its buttons are held.
    Mouse {
        by: [i32; 2],
        left: bool,
        right: bool,
    },
    /// What the action changes in RAM is changed in the game.
    Act(A),
    Expect(C),
    ExpectAlways(C),
    ExpectSmooth,
    ExpectAtMost(Budget),
    /// The name of a picture's file.
    ExpectScreen(Spanned<String>),
    /// The steps that follow are taken several times over.
    Repeat {
        /// How often.
        times: u16,
        /// How many steps, those of any repeats among them included.
        steps: usize,
    },
}

#[derive(Clone, Copy)]
pub enum Period {
    Ticks(u32),
    Frames(u32),
}

impl Period {
    pub fn count(self) -> u32 {
        let (Self::Ticks(count) | Self::Frames(count)) = self;
        count
    }
}

/// The most that each later tick may take, or each later call of a routine.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Budget {
    pub t_states: u64,
    pub routine: Option<u16>,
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

pub struct Check {
    /// Returns with the carry set if the condition holds.
    pub routine: u16,
    /// What the condition looks at.
    pub readings: Vec<Spanned<Reading>>,
}

pub struct Reading {
    /// Returns a signed number in HL, or for a total in DEHL.
    pub routine: u16,
    pub format: Format,
}

/// How a reading is shown.
#[non_exhaustive]
pub enum Format {
    Number,
    Fraction,
    Total,
    /// For each number from 0 up.
    Words(Vec<String>),
}

impl Reading {
    /// Shows what the routine has returned.
    pub fn show(&self, de: u16, hl: u16) -> String {
        match &self.format {
            Format::Words(words) if let Some(word) = words.get(usize::from(hl)) => word.clone(),
            Format::Fraction => (f64::from(hl.cast_signed()) / f64::from(ONE)).to_string(),
            Format::Total => (i32::from(de.cast_signed()) << 16 | i32::from(hl)).to_string(),
            _ => hl.cast_signed().to_string(),
        }
    }
}
