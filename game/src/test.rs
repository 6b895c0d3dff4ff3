//! A game's tests, compiled. Their conditions are Z80 routines, made by the generator that makes
//! the game's own, to be run on a scratch copy of its memory between two ticks.

use zxkit_formats::Key;
use zxkit_source::Spanned;

use crate::model::ONE;

/// The top of the routines' stack. They and it take the place of the ROM, up to its font.
pub const STACK_TOP: u16 = 0x3D00;

pub struct Test {
    pub name: Spanned<String>,
    /// The routines, which go at address 0.
    pub code: Vec<u8>,
    pub steps: Vec<Spanned<TestStep<Check, u16>>>,
}

/// A step whose conditions are of type `C` and whose actions are of type `A`.
pub enum TestStep<C, A> {
    Run(u32),
    /// Runs until the condition holds, for at most this many ticks.
    RunUntil(C, u32),
    Hold(Vec<Key>),
    Release(Vec<Key>),
    /// What the action changes in RAM is changed in the game.
    Act(A),
    Expect(C),
    ExpectAlways(C),
    ExpectSmooth,
}

impl<C, A> TestStep<C, A> {
    pub(crate) fn map<S, D, B>(
        &self,
        state: &mut S,
        condition: impl FnOnce(&mut S, &C) -> D,
        action: impl FnOnce(&mut S, &A) -> B,
    ) -> TestStep<D, B> {
        match self {
            Self::Run(ticks) => TestStep::Run(*ticks),
            Self::RunUntil(it, ticks) => TestStep::RunUntil(condition(state, it), *ticks),
            Self::Hold(keys) => TestStep::Hold(keys.clone()),
            Self::Release(keys) => TestStep::Release(keys.clone()),
            Self::Act(it) => TestStep::Act(action(state, it)),
            Self::Expect(it) => TestStep::Expect(condition(state, it)),
            Self::ExpectAlways(it) => TestStep::ExpectAlways(condition(state, it)),
            Self::ExpectSmooth => TestStep::ExpectSmooth,
        }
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
