//! Calls of Z80 routines, with their arguments in registers.

use zxkit_asm::isa::Register;

use super::{Actor, Location, Place, Value};
use crate::effects::Effects;

/// As a value it gives A or HL, and as a place it gives DE, with Z set if that is nobody's.
#[derive(Clone)]
pub struct Routine {
    pub entry: Location,
    /// If one is nobody's place there is no call, and the result is 0 or nobody's place.
    pub inputs: Vec<(Register, Input)>,
    pub gives_word: bool,
    pub effects: Effects,
}

impl Routine {
    /// Those whose records it is given.
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.inputs
            .iter()
            .filter_map(|it| if let Input::Actor(actor) = &it.1 { Some(actor) } else { None })
    }
}

#[derive(Clone)]
pub enum Input {
    /// For A it is clamped to a byte.
    Value(Value),
    Actor(Actor),
    Place(Place),
    /// A place that stands for its cell, so that one off the screen is as nobody's.
    Cell(Place),
}
