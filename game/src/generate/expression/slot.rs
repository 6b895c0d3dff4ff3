//! Reading and writing variables.

use zxkit_asm::isa::Operand;

use super::Record;
use crate::generate::Generator;
use crate::generate::code::Number;
use crate::generate::code::operands::{memory, own};
use crate::model::{Actor, Arithmetic, Slot, Stored, Type, Value};

/// Where a variable is, if that needs no working out.
#[derive(Clone)]
pub enum Direct {
    Fixed(String),
    /// At this offset from IX.
    Own(String),
}

impl Direct {
    pub fn byte(&self, offset: usize) -> Operand<Number> {
        let plus =
            |label: &str| if offset == 0 { label.to_owned() } else { format!("{label}+{offset}") };
        match self {
            Self::Fixed(label) => memory(plus(label)),
            Self::Own(label) => own(&plus(label)),
        }
    }
}

impl Generator<'_> {
    pub(super) fn direct(&self, slot: &Slot) -> Option<Direct> {
        let label = match &slot.index {
            None => slot.label.clone(),
            Some((index, length)) => {
                let before = index.constant()?.clamp(1, *length as i32) as usize - 1;
                format!("{}+{}", slot.label, before * slot.of_type.bytes())
            }
        };
        match slot.owner.as_deref().map(|owner| self.record(owner)) {
            None => Some(Direct::Fixed(label)),
            Some(Record::Own) => Some(Direct::Own(label)),
            Some(Record::Fixed(record)) => Some(Direct::Fixed(format!("{record}+{label}"))),
            Some(Record::Found) => None,
        }
    }

    /// Loads HL with a variable's address. `if_nobody` gives a record in place of nobody's.
    fn address(&mut self, slot: &Slot, if_nobody: &str) {
        let Some((index, length)) = &slot.index else {
            return match (self.direct(slot), &slot.owner) {
                (Some(Direct::Fixed(label)), _) => z80!(self.code; Ld Hl, label),
                (_, owner) => self.field_address(
                    owner.as_deref().unwrap_or(&Actor::Nobody),
                    &slot.label,
                    if_nobody,
                ),
            };
        };
        let (size, first) = (slot.of_type.bytes(), Slot { index: None, ..slot.clone() });
        self.clamped_word(index, 1..=*length as i32);
        (0..size.ilog2()).for_each(|_| z80!(self.code; Add Hl, Hl));
        if let Some(Direct::Fixed(label)) = self.direct(&first) {
            return z80!(self.code; Ld De, format!("{label}-{size}"); Add Hl, De);
        }
        z80!(self.code; Push Hl);
        self.address(&Slot { label: format!("{}-{size}", slot.label), ..first }, if_nobody);
        z80!(self.code; Pop De; Add Hl, De);
    }

    fn field_address(&mut self, owner: &Actor, field: &str, if_nobody: &str) {
        self.pointer(owner);
        if let Record::Found = self.record(owner) {
            z80!(self.code; Call if_nobody);
        }
        z80!(self.code; Ld De, field; Add Hl, De);
    }

    pub(in crate::generate) fn address_to_read(&mut self, slot: &Slot) {
        self.address(slot, "record_to_read");
    }

    pub(in crate::generate) fn address_to_write(&mut self, slot: &Slot) {
        self.address(slot, "record_to_write");
    }

    /// Loads A with a variable's first byte.
    pub(super) fn load_byte(&mut self, slot: &Slot) {
        if let Some(direct) = self.direct(slot) {
            return z80!(self.code; Ld A, direct.byte(0));
        }
        self.address_to_read(slot);
        z80!(self.code; Ld A, AT_HL);
    }

    /// Loads A with a byte that every record has.
    pub(super) fn load_field(&mut self, actor: &Actor, field: &str) {
        self.load_byte(&Slot::global(field, Type::BYTE).of(actor.clone()));
    }

    /// Loads HL with a variable's first two bytes.
    pub(super) fn load_word(&mut self, slot: &Slot) {
        match self.direct(slot) {
            Some(fixed @ Direct::Fixed(_)) => z80!(self.code; Ld Hl, fixed.byte(0)),
            Some(mine) => z80!(self.code; Ld L, mine.byte(0); Ld H, mine.byte(1)),
            None => {
                self.address_to_read(slot);
                z80!(self.code; Ld A, AT_HL; Inc Hl; Ld H, AT_HL; Ld L, A);
            }
        }
    }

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
        match (self.direct(slot), value.constant()) {
            (Some(mine @ Direct::Own(_)), Some(number)) => {
                z80!(self.code; Ld mine.byte(0), number.clamp(*limits.start(), *limits.end()));
            }
            (Some(direct), _) => {
                self.clamped_byte(value, limits);
                z80!(self.code; Ld direct.byte(0), A);
            }
            (None, _) => {
                self.clamped_byte(value, limits);
                z80!(self.code; Push Af);
                self.address_to_write(slot);
                z80!(self.code; Pop Af; Ld AT_HL, A);
            }
        }
    }

    fn store_word(&mut self, slot: &Slot) {
        match self.direct(slot) {
            Some(fixed @ Direct::Fixed(_)) => z80!(self.code; Ld fixed.byte(0), Hl),
            Some(mine) => z80!(self.code; Ld mine.byte(0), L; Ld mine.byte(1), H),
            None => {
                z80!(self.code; Push Hl);
                self.address_to_write(slot);
                z80!(self.code; Pop De; Ld AT_HL, E; Inc Hl; Ld AT_HL, D);
            }
        }
    }

    /// Loads HL with a value, or with the nearer end of `limits` if it is outside them.
    pub(in crate::generate) fn clamped_word(&mut self, value: &Value, limits: crate::model::Range) {
        let (range, mut value) = (value.range(), value.clone());
        if !self.optimises || range.start() < limits.start() {
            value = value.with(Arithmetic::Max, *limits.start());
        }
        if !self.optimises || range.end() > limits.end() {
            value = value.with(Arithmetic::Min, *limits.end());
        }
        self.word(&value);
    }
}
