//! Calls of the runtime that need no code of their own.

use super::{Actor, Place, Range, Value};
use crate::effects::Effects;

/// As a value it gives a byte in A, and as a place it gives DE.
#[derive(Clone)]
pub struct Routine {
    pub label: &'static str,
    /// For DE. If it is nobody's, there is no call, and the result is 0 or nobody's place.
    pub place: Option<Place>,
    /// Whether the place stands for its cell, so that one off the screen is as nobody's.
    pub is_cell: bool,
    /// For HL, and then BC.
    pub inputs: Vec<Input>,
    pub effects: Effects,
}

#[derive(Clone)]
pub enum Input {
    /// A number, or the nearer end of the range.
    Number(Value, Range),
    Actor(Actor),
}

impl Routine {
    pub fn new(label: &'static str, inputs: impl IntoIterator<Item = Input>) -> Box<Self> {
        let (inputs, effects) = (inputs.into_iter().collect(), Effects::CHANGES_VALUES);
        Box::new(Self { label, place: None, is_cell: false, inputs, effects })
    }

    pub fn at(mut self: Box<Self>, place: Place) -> Box<Self> {
        self.place = Some(place);
        self
    }

    pub fn at_cell(mut self: Box<Self>, place: Place) -> Box<Self> {
        self.is_cell = true;
        self.at(place)
    }
}
