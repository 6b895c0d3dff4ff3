//! Calls of the runtime that need no code of their own.

use crate::generate::Generator;
use crate::model::{Input, Routine};

impl Generator<'_> {
    pub(in crate::generate) fn call_routine(
        &mut self,
        Routine { label, place, is_cell, inputs, .. }: &Routine,
    ) {
        let nobody = self.code.local("nobody");
        if let Some(place) = place {
            match is_cell {
                true => self.cell_or_jump(place, &nobody),
                false => self.place_or_jump(place, &nobody),
            }
            z80!(self.code; Push De);
        }
        for (index, input) in inputs.iter().enumerate().rev() {
            match input {
                Input::Number(value, limits) => self.clamped_word(value, limits.clone()),
                Input::Actor(actor) => self.pointer(actor),
            }
            if index > 0 {
                z80!(self.code; Push Hl);
            }
        }
        if inputs.len() > 1 {
            z80!(self.code; Pop Bc);
        }
        if place.is_some() {
            z80!(self.code; Pop De);
        }
        z80!(self.code; Call *label);
        self.code.label(&nobody);
    }
}
