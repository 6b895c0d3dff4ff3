//! Finding and reading variables.

use zxkit_asm::isa::Operand;

use super::Record;
use crate::generate::code::Number;
use crate::generate::code::operands::{memory, own};
use crate::generate::{Generator, labels};
use crate::model::{Actor, Arithmetic, BYTE, KindId, Place, Pools, Range, Slot, Type, Value};
use crate::runtime::{Symbol, rt};

/// Where a variable is, if that needs no working out.
#[derive(Clone, PartialEq)]
pub enum Direct {
    Fixed(Number),
    /// At this offset from IX.
    Own(Number),
}

impl Direct {
    pub fn byte(&self, offset: usize) -> Operand<Number> {
        let plus =
            |start: &Number| if offset == 0 { start.clone() } else { start.clone() + offset };
        match self {
            Self::Fixed(label) => memory(plus(label)),
            Self::Own(label) => own(plus(label)),
        }
    }
}

impl Generator<'_> {
    pub(super) fn direct(&self, slot: &Slot) -> Option<Direct> {
        let label = match &slot.index {
            None => Number::from(&slot.location),
            Some((index, length)) => {
                let before = index.constant()?.clamp(1, *length as i32) as usize - 1;
                Number::from(&slot.location) + before * slot.of_type.bytes()
            }
        };
        match slot.owner.as_deref().map(|owner| self.record(owner)) {
            None => Some(Direct::Fixed(label)),
            Some(Record::Own) => Some(Direct::Own(label)),
            Some(Record::Fixed(record)) => Some(Direct::Fixed(record + label)),
            Some(Record::Found) => None,
        }
    }

    /// Where a value is, if it only has to be read from there.
    pub(super) fn direct_value(&self, value: &Value) -> Option<Direct> {
        match value {
            Value::Read(slot) => self.direct(slot),
            Value::Coordinate(Place::Actor(actor), axis, _) if value.is_within(&BYTE) => {
                self.direct(&Slot::global(axis.field(), Type::BYTE).of(actor.clone()))
            }
            _ => None,
        }
    }

    /// The only actor of a kind is always at one address, which is quicker to use than IX.
    pub(in crate::generate) fn quickest(&self, direct: Direct) -> Direct {
        let is_alone = |&id: &KindId| {
            self.game.pool_of(id) == Pools::Fixed { kind: id, count: 1 }
                && self.game.family_size(id) == 1
        };
        match (direct, self.context.me.filter(is_alone)) {
            (Direct::Own(field), Some(id)) if self.optimises && !self.context.is_shared => {
                Direct::Fixed(labels::pool(&self.game.kinds[id]) + field)
            }
            (direct, _) => direct,
        }
    }

    /// Is it an element that is found with only DE and HL?
    pub(super) fn is_plain_element(&self, slot: &Slot) -> bool {
        slot.index.as_ref().is_some_and(|(index, length)| {
            self.is_byte(index)
                && index.is_within(&(1..=*length as i32))
                && self.direct_value(index).is_some()
                && self.fixed_array(slot).is_some()
        })
    }

    fn fixed_array(&self, element: &Slot) -> Option<Number> {
        match self.quickest(self.direct(&element.first_element())?) {
            Direct::Fixed(label) => Some(label),
            Direct::Own(_) => None,
        }
    }

    /// Loads HL with a variable's address. `if_nobody` gives a record in place of nobody's.
    fn address(&mut self, slot: &Slot, if_nobody: Symbol) {
        let owner = slot.owner.as_deref().unwrap_or(&Actor::Nobody);
        let Some((index, length)) = &slot.index else {
            return match self.direct(slot) {
                Some(Direct::Fixed(label)) => z80!(self.code; Ld Hl, label),
                _ => self.field_address(owner, Number::from(&slot.location), if_nobody),
            };
        };
        let size = slot.of_type.bytes() as i32;
        let is_short = self.is_byte(index) && *length < 256 && size <= 2;
        if let Some(label) = self.fixed_array(slot)
            && is_short
            && !index.is_within(&(1..=*length as i32))
        {
            self.byte(index);
            let routine = if size == 1 { rt::byte_element } else { rt::word_element };
            return z80!(self.code; Ld Hl, label; Ld C, *length as i32; Call routine);
        }
        self.clamped_word(index, 1..=*length as i32);
        (0..size.ilog2()).for_each(|_| z80!(self.code; Add Hl, Hl));
        if let Some(label) = self.fixed_array(slot) {
            return z80!(self.code; Ld De, label + -size; Add Hl, De);
        }
        z80!(self.code; Push Hl);
        self.field_address(owner, Number::from(&slot.location) + -size, if_nobody);
        z80!(self.code; Pop De; Add Hl, De);
    }

    fn field_address(&mut self, owner: &Actor, field: Number, if_nobody: Symbol) {
        self.pointer(owner);
        if let Record::Found = self.record(owner) {
            z80!(self.code; Call if_nobody);
        }
        z80!(self.code; Ld De, field; Add Hl, De);
    }

    pub(in crate::generate) fn address_to_read(&mut self, slot: &Slot) {
        self.address(slot, rt::record_to_read);
    }

    pub(in crate::generate) fn address_to_write(&mut self, slot: &Slot) {
        self.address(slot, rt::record_to_write);
    }

    /// Loads A with a variable's first byte.
    pub(super) fn load_byte(&mut self, slot: &Slot) {
        if let Some(direct) = self.direct(slot).map(|direct| self.quickest(direct)) {
            return z80!(self.code; Ld A, direct.byte(0));
        }
        self.address_to_read(slot);
        z80!(self.code; Ld A, AT_HL);
    }

    /// Loads A with a byte that every record has.
    pub(super) fn load_field(&mut self, actor: &Actor, field: Symbol) {
        self.load_byte(&Slot::global(field, Type::BYTE).of(actor.clone()));
    }

    /// Loads HL with a variable's first two bytes.
    pub(super) fn load_word(&mut self, slot: &Slot) {
        match self.direct(slot).map(|direct| self.quickest(direct)) {
            Some(fixed @ Direct::Fixed(_)) => z80!(self.code; Ld Hl, fixed.byte(0)),
            Some(mine) => z80!(self.code; Ld L, mine.byte(0); Ld H, mine.byte(1)),
            None => {
                self.address_to_read(slot);
                z80!(self.code; Ld A, AT_HL; Inc Hl; Ld H, AT_HL; Ld L, A);
            }
        }
    }

    /// Loads HL with a value, or with the nearer end of `limits` if it is outside them.
    pub(in crate::generate) fn clamped_word(&mut self, value: &Value, limits: Range) {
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
