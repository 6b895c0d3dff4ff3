//! Writing variables.

use super::slot::Direct;
use crate::generate::Generator;
use crate::generate::code::operands::AT_HL;
use crate::model::{Arithmetic, BYTE, Slot, Stored, Type, Value};

impl Generator<'_> {
    pub(in crate::generate) fn assign(&mut self, slot: &Slot, stored: &Stored) {
        match (stored, slot.of_type) {
            (Stored::Value(value), Type::Byte(..)) => self.assign_byte(slot, value),
            (Stored::Value(value), _) => {
                self.word(value);
                self.store_word(slot);
            }
            (Stored::Actor(actor), _) => {
                self.pointer(actor);
                self.store_word(slot);
            }
            (Stored::Place(place), _) => {
                let nobody = self.code.local("nobody");
                self.place_or_jump(place, &nobody);
                z80!(self.code; Ex De, Hl);
                self.store_word(slot);
                self.code.label(&nobody);
            }
            (Stored::Total(total), of_type) => {
                let digits = if let Type::Digits(digits) = of_type { digits } else { 7 };
                self.total_in_digits(total, digits);
                self.store_total(slot);
            }
        }
    }

    fn assign_byte(&mut self, slot: &Slot, value: &Value) {
        let limits = slot.of_type.range();
        if let Value::Arithmetic(operation @ (Arithmetic::Add | Arithmetic::Subtract), sides) =
            value
            && let [Value::Read(read), Value::Constant(1)] = &**sides
            && self.is_same_variable(slot, read)
            && (limits == BYTE || value.is_within(&limits))
        {
            return self.count_in_place(slot, *operation, value.is_within(&limits));
        }
        match (self.direct(slot), value.constant()) {
            (Some(mine @ Direct::Own(_)), Some(number)) => {
                z80!(self.code; Ld mine.byte(0), number.clamp(*limits.start(), *limits.end()));
            }
            (Some(direct), _) => {
                self.clamped_byte(value, limits);
                let direct = self.quickest(direct);
                z80!(self.code; Ld direct.byte(0), A);
            }
            (None, _) if self.is_plain_element(slot) => {
                self.clamped_byte(value, limits);
                self.address_to_write(slot);
                z80!(self.code; Ld AT_HL, A);
            }
            (None, _) => {
                self.clamped_byte(value, limits);
                z80!(self.code; Push Af);
                self.address_to_write(slot);
                z80!(self.code; Pop Af; Ld AT_HL, A);
            }
        }
    }

    fn is_same_variable(&self, one: &Slot, other: &Slot) -> bool {
        let place = |slot: &Slot| match &slot.index {
            Some((index, _)) if self.is_plain_element(slot) => {
                Some((self.direct(&slot.first_element())?, self.direct_value(index)))
            }
            _ => Some((self.direct(slot)?, None)),
        };
        self.optimises && place(one).is_some() && place(one) == place(other)
    }

    /// Adds or takes away 1. Unless the result is sure to fit, it stops at the end of a byte.
    fn count_in_place(&mut self, slot: &Slot, operation: Arithmetic, fits: bool) {
        let byte = match self.direct(slot).map(|direct| self.quickest(direct)) {
            Some(mine @ Direct::Own(_)) => mine.byte(0),
            Some(Direct::Fixed(label)) => {
                z80!(self.code; Ld Hl, label);
                AT_HL
            }
            None => {
                self.address_to_write(slot);
                AT_HL
            }
        };
        if fits {
            return self.count(operation, byte);
        }
        let done = self.code.local("counted");
        match operation {
            Arithmetic::Add => z80!(self.code; Inc byte.clone(); Jp Nz, done; Dec byte),
            _ => z80!(self.code; Ld A, byte.clone(); Or A; Jp Z, done; Dec byte),
        }
        self.code.label(&done);
    }

    fn store_word(&mut self, slot: &Slot) {
        match self.direct(slot).map(|direct| self.quickest(direct)) {
            Some(fixed @ Direct::Fixed(_)) => z80!(self.code; Ld fixed.byte(0), Hl),
            Some(mine) => z80!(self.code; Ld mine.byte(0), L; Ld mine.byte(1), H),
            None => {
                z80!(self.code; Push Hl);
                self.address_to_write(slot);
                z80!(self.code; Pop De; Ld AT_HL, E; Inc Hl; Ld AT_HL, D);
            }
        }
    }
}
