//! Numbers that are worked out in HL.

use super::slot::Direct;
use crate::generate::Generator;
use crate::model::{Arithmetic, Axis, ONE, Place, Value};
use crate::runtime::{Macro, Symbol, rt};

/// Multiplying by a constant with more bits than this takes too many additions to write out.
const MOST_FACTOR_BITS: u32 = 3;

impl Generator<'_> {
    /// Loads HL.
    pub(in crate::generate) fn word(&mut self, value: &Value) {
        if let Some(direct) = self.direct_value(value).filter(|_| self.is_byte(value)) {
            return match self.quickest(direct) {
                fixed @ Direct::Fixed(_) => z80!(self.code; Ld Hl, fixed.byte(0); Ld H, 0),
                mine => z80!(self.code; Ld L, mine.byte(0); Ld H, 0),
            };
        } else if self.comes_in_a(value) {
            return z80!(self.code; Ld L, A; Ld H, 0);
        }
        match value {
            Value::Constant(number) => z80!(self.code; Ld Hl, i32::from(*number)),
            Value::Read(slot) => self.load_word(slot),
            Value::Coordinate(place, axis, _) => self.far_coordinate(place, *axis),
            Value::Distance(places, rounding) => self.distance(places, *rounding),
            Value::Arithmetic(operation, sides) => self.arithmetic(*operation, sides),
            Value::Scale(operands) => self.scale(operands),
            Value::Absolute(inner) => self.call_with(inner, rt::absolute),
            Value::Sine(degrees) => self.call_with(degrees, rt::sine),
            Value::Random(below) => self.call_with(below, rt::random_word),
            Value::Clamped(total) => {
                self.total(total);
                z80!(self.code; Call rt::total_to_number);
            }
            Value::After(block, value) => {
                self.statements(block);
                self.word(value);
            }
            Value::Routine(routine) => self.call_routine(routine),
            Value::Count(_) | Value::Attribute(_) | Value::Tile(_) | Value::Truth(_) => {
                unreachable!("these come in A")
            }
        }
    }

    /// Calls a routine with a value in HL.
    pub(in crate::generate) fn call_with(&mut self, value: &Value, routine: Symbol) {
        self.word(value);
        z80!(self.code; Call routine);
    }

    /// Loads HL with `left` and DE with `right`.
    pub(in crate::generate) fn words(&mut self, left: &Value, right: &Value) {
        let direct = self.direct_value(right).filter(|_| self.optimises);
        if self.needs_no_other_register(left)
            && !self.needs_no_other_register(right)
            && right.is_pure()
        {
            if self.is_byte(right) {
                self.byte(right);
                z80!(self.code; Ld E, A; Ld D, 0);
            } else {
                self.word(right);
                z80!(self.code; Ex De, Hl);
            }
            return self.word(left);
        }
        self.word(left);
        match (right, direct.map(|direct| self.quickest(direct))) {
            (Value::Constant(number), _) => z80!(self.code; Ld De, i32::from(*number)),
            (_, Some(mine @ Direct::Own(_))) if self.is_byte(right) => {
                z80!(self.code; Ld E, mine.byte(0); Ld D, 0)
            }
            (_, Some(fixed)) if self.is_byte(right) => {
                z80!(self.code; Ld A, fixed.byte(0); Ld E, A; Ld D, 0)
            }
            (_, Some(fixed @ Direct::Fixed(_))) => z80!(self.code; Ld De, fixed.byte(0)),
            (_, Some(mine)) => z80!(self.code; Ld E, mine.byte(0); Ld D, mine.byte(1)),
            _ => {
                z80!(self.code; Push Hl);
                self.word(right);
                z80!(self.code; Ex De, Hl; Pop Hl);
            }
        }
    }

    /// Can the value be loaded with no other register touched?
    fn needs_no_other_register(&self, value: &Value) -> bool {
        self.optimises && (value.constant().is_some() || self.direct_value(value).is_some())
    }

    fn arithmetic(&mut self, operation: Arithmetic, [left, right]: &[Value; 2]) {
        let commutes = matches!(operation, Arithmetic::Add | Arithmetic::Multiply);
        let swaps = commutes && left.constant().is_some();
        let (left, right) = if swaps { (right, left) } else { (left, right) };
        if let Some(number) = right.constant().filter(|_| self.optimises)
            && self.with_constant(operation, left, number)
        {
            return;
        }
        self.words(left, right);
        match operation {
            Arithmetic::Add => z80!(self.code; Add Hl, De),
            Arithmetic::Subtract => z80!(self.code; Or A; Sbc Hl, De),
            Arithmetic::Multiply => z80!(self.code; Call rt::multiply),
            Arithmetic::Divide => z80!(self.code; Call rt::divide),
            Arithmetic::Mod => z80!(self.code; Call rt::divide; Ex De, Hl),
            Arithmetic::Min => z80!(self.code; Call rt::lesser),
            Arithmetic::Max => z80!(self.code; Call rt::greater),
        }
    }

    /// Gives whether there is a quicker way with this constant, which it has then taken.
    fn with_constant(&mut self, operation: Arithmetic, left: &Value, number: i32) -> bool {
        let shifts = (number > 0 && number.count_ones() == 1).then(|| number.ilog2());
        let is_signed = *left.range().start() < 0;
        match (operation, shifts) {
            (Arithmetic::Add | Arithmetic::Subtract, _) => {
                self.word(left);
                match if operation == Arithmetic::Add { number } else { -number } {
                    step @ 0..=3 => (0..step).for_each(|_| z80!(self.code; Inc Hl)),
                    step @ -3..0 => (step..0).for_each(|_| z80!(self.code; Dec Hl)),
                    step => z80!(self.code; Ld De, step; Add Hl, De),
                }
            }
            (Arithmetic::Multiply, _) if number > 0 && number.count_ones() <= MOST_FACTOR_BITS => {
                self.word(left);
                if shifts.is_none() {
                    z80!(self.code; Ld D, H; Ld E, L);
                }
                for bit in (0..number.ilog2()).rev() {
                    z80!(self.code; Add Hl, Hl);
                    if number >> bit & 1 != 0 {
                        z80!(self.code; Add Hl, De);
                    }
                }
            }
            (Arithmetic::Divide, Some(shifts @ ..=6)) => {
                self.word(left);
                if is_signed {
                    // Shifting rounds down, and dividing is to round towards zero.
                    let ready = self.code.local("ready");
                    z80!(self.code; Bit 7, H; Jp Z, ready; Ld De, number - 1; Add Hl, De);
                    self.code.label(&ready);
                }
                (0..shifts).for_each(|_| z80!(self.code; Sra H; Rr L));
            }
            (Arithmetic::Mod, Some(..=8)) if !is_signed => {
                self.byte(left);
                z80!(self.code; And number - 1; Ld L, A; Ld H, 0);
            }
            _ => return false,
        }
        true
    }

    fn scale(&mut self, operands: &[Value; 3]) {
        if self.optimises && operands[2].constant() == Some(ONE) {
            self.words(&operands[0], &operands[1]);
            return z80!(self.code; Call rt::scale_by_fraction);
        }
        self.three_words(operands);
        z80!(self.code; Call rt::scale);
    }

    /// Loads HL, DE and BC.
    pub(super) fn three_words(&mut self, [first, second, third]: &[Value; 3]) {
        self.words(first, second);
        match third.constant() {
            Some(number) => z80!(self.code; Ld Bc, number),
            None => {
                z80!(self.code; Push Hl; Push De);
                self.word(third);
                z80!(self.code; Ld B, H; Ld C, L; Pop De; Pop Hl);
            }
        }
    }

    /// Loads A with what a table of cells has for a place, or with 0 for nobody's.
    pub(super) fn byte_of_cell(&mut self, place: &Place, table: Symbol, reader: Macro<0>) {
        let nowhere = self.code.local("nowhere");
        self.cell_or_jump(place, &nowhere);
        z80!(self.code; Call rt::cell_at; Ld Hl, table; Add Hl, De);
        self.code.expand(reader, &[]);
        self.code.label(&nowhere);
    }

    pub(super) fn coordinate(&mut self, place: &Place, axis: Axis) {
        match (place, axis) {
            (Place::Actor(actor), _) => self.load_field(actor, axis.field()),
            (_, Axis::X) => self.or_zero(place, |it| z80!(it.code; Ld A, E)),
            (_, Axis::Y) => self.or_zero(place, |it| z80!(it.code; Ld A, D)),
        }
    }

    /// Loads HL, for an actor that may be outside the play area.
    fn far_coordinate(&mut self, place: &Place, axis: Axis) {
        let Place::Actor(actor) = place else {
            self.coordinate(place, axis);
            return z80!(self.code; Ld L, A; Ld H, 0);
        };
        self.pointer(actor);
        if let super::Record::Found = self.record(actor) {
            z80!(self.code; Call rt::record_to_read);
        }
        z80!(self.code; Call rt::true_place);
        if axis == Axis::X {
            z80!(self.code; Ex De, Hl);
        }
    }

    /// Runs `find`, which loads A from the place in DE. If the place is a dead actor's, A is 0.
    fn or_zero(&mut self, place: &Place, find: impl FnOnce(&mut Self)) {
        let nobody = self.code.local("nobody");
        self.place_or_jump(place, &nobody);
        find(self);
        self.code.label(&nobody);
    }
}
