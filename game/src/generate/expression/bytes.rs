//! Numbers that are known to fit a byte, which are worked out in A.

use zxkit_asm::isa::{Condition as Flag, Operand, Register};

use super::slot::Direct;
use crate::generate::Generator;
use crate::generate::code::operands::{AT_HL, IntoOperand};
use crate::generate::code::{Number, word_of};
use crate::model::{Arithmetic, BYTE, Pools, Range, Type, Value};
use crate::runtime::rt;

/// A remainder is found by taking away the divisor again and again, up to so many times.
const MOST_SUBTRACTIONS: i32 = 8;

impl Generator<'_> {
    /// May the value be taken for its low byte?
    pub(super) fn is_byte(&self, value: &Value) -> bool {
        self.optimises && value.is_within(&BYTE)
    }

    fn are_bytes(&self, sides: &[Value; 2]) -> bool {
        sides.iter().all(|side| self.is_byte(side))
    }

    /// Loads A with the low byte of a value.
    pub(in crate::generate) fn byte(&mut self, value: &Value) {
        match value {
            Value::Constant(number) => self.constant_byte(i32::from(*number as u8)),
            Value::Read(slot) => self.load_byte(slot),
            Value::Arithmetic(operation @ (Arithmetic::Add | Arithmetic::Subtract), sides)
                if self.optimises =>
            {
                if sides[1].constant() != Some(1) {
                    return self.add_bytes(*operation, sides);
                }
                self.byte(&sides[0]);
                self.count(*operation, Register::A.into_operand());
            }
            _ if self.comes_in_a(value) => {}
            _ => {
                self.word(value);
                z80!(self.code; Ld A, L);
            }
        }
    }

    fn constant_byte(&mut self, number: i32) {
        match number {
            0 => z80!(self.code; Xor A),
            _ => z80!(self.code; Ld A, number),
        }
    }

    /// Adds 1 to a byte, or takes it away.
    pub(super) fn count(&mut self, operation: Arithmetic, byte: Operand<Number>) {
        match operation {
            Arithmetic::Add => z80!(self.code; Inc byte),
            _ => z80!(self.code; Dec byte),
        }
    }

    /// Loads A, if the value is of a sort that is always found there. Gives whether it is.
    pub(super) fn comes_in_a(&mut self, value: &Value) -> bool {
        match value {
            Value::Read(slot) if matches!(slot.of_type, Type::Byte(..)) => self.load_byte(slot),
            Value::Coordinate(place, axis, _) if value.is_within(&BYTE) => {
                self.coordinate(place, *axis)
            }
            Value::Random(below) if let Some(below @ 1..=256) = below.constant() => {
                z80!(self.code; Ld A, below % 256; Call rt::random_below);
            }
            &Value::Count(head) if self.game.family_size(head) == 0 => z80!(self.code; Xor A),
            &Value::Count(head) => {
                if let Pools::Fixed { count, .. } = self.game.pools_of_family(head) {
                    self.code.spend(43 * count);
                }
                self.search(head, rt::count_alive);
            }
            Value::Attribute(place) => {
                self.byte_of_cell(place, rt::SCENERY_COLOURS, rt::read_colour)
            }
            Value::Tile(place) => self.byte_of_cell(place, rt::TILE_MAP, rt::read_byte),
            Value::Routine(routine) if !routine.gives_word => self.call_routine(routine),
            Value::Truth(condition) => {
                let (fails, known) = (self.code.local("fails"), self.code.local("known"));
                self.jump_if(condition, false, &fails);
                z80!(self.code; Ld A, 1; Jp known);
                self.code.label(&fails);
                z80!(self.code; Xor A);
                self.code.label(&known);
            }
            Value::Absolute(inner)
                if let Value::Arithmetic(Arithmetic::Subtract, sides) = &**inner
                    && self.are_bytes(sides) =>
            {
                let positive = self.code.local("positive");
                self.add_bytes(Arithmetic::Subtract, sides);
                z80!(self.code; Jp Nc, positive; Neg);
                self.code.label(&positive);
            }
            Value::Arithmetic(operation, sides) if self.are_bytes(sides) => match operation {
                Arithmetic::Min | Arithmetic::Max => self.extreme_byte(*operation, sides),
                Arithmetic::Divide | Arithmetic::Mod => self.divide_bytes(*operation, sides),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    /// The carry says whether the result is outside a byte.
    fn add_bytes(&mut self, operation: Arithmetic, [left, right]: &[Value; 2]) {
        let swaps = operation == Arithmetic::Add && left.constant().is_some();
        let other = if swaps { self.bytes(right, left) } else { self.bytes(left, right) };
        match operation {
            Arithmetic::Add => z80!(self.code; Add A, other),
            _ => z80!(self.code; Sub other),
        }
    }

    fn extreme_byte(&mut self, operation: Arithmetic, [left, right]: &[Value; 2]) {
        let (right, known) = (self.bytes(left, right), self.code.local("known"));
        let left_wins = if operation == Arithmetic::Min { Flag::C } else { Flag::Nc };
        z80!(self.code; Cp right.clone(); Jp left_wins, known; Ld A, right);
        self.code.label(&known);
    }

    fn divide_bytes(&mut self, operation: Arithmetic, [left, right]: &[Value; 2]) {
        match (operation, right.constant()) {
            (_, Some(divisor)) if divisor.count_ones() == 1 => {
                self.byte(left);
                if operation == Arithmetic::Mod {
                    return z80!(self.code; And divisor - 1);
                }
                (0..divisor.ilog2()).for_each(|_| z80!(self.code; Rrca));
                z80!(self.code; And 255 / divisor);
            }
            (Arithmetic::Mod, Some(divisor @ 1..)) => {
                self.byte(left);
                let most_times = left.range().end() / divisor;
                if most_times > MOST_SUBTRACTIONS {
                    self.remainder(divisor * most_times.isqrt());
                }
                self.remainder(divisor);
            }
            _ => {
                let divisor = self.bytes(left, right);
                z80!(self.code; Ld E, divisor; Call rt::divide_bytes);
                if operation == Arithmetic::Divide {
                    z80!(self.code; Ld A, D);
                }
            }
        }
    }

    fn remainder(&mut self, divisor: i32) {
        let again = self.code.local("take_away");
        self.code.label(&again);
        z80!(self.code; Sub divisor; Jp Nc, again; Add A, divisor);
    }

    /// Loads A with the low byte of `left`, and gives an operand for that of `right`.
    pub(in crate::generate) fn bytes(&mut self, left: &Value, right: &Value) -> Operand<Number> {
        self.byte(left);
        match (right, self.direct_value(right)) {
            (Value::Constant(number), _) => i32::from(*number as u8).into_operand(),
            (_, Some(mine @ Direct::Own(_))) => mine.byte(0),
            (_, Some(Direct::Fixed(label))) => {
                z80!(self.code; Ld Hl, label);
                AT_HL
            }
            (Value::Read(slot), _) if self.is_plain_element(slot) => {
                self.address_to_read(slot);
                AT_HL
            }
            _ => {
                z80!(self.code; Push Af);
                self.byte(right);
                z80!(self.code; Ld E, A; Pop Af);
                Register::E.into_operand()
            }
        }
    }

    /// Loads A with a value, or with the nearer end of `limits` if it is outside them.
    pub(in crate::generate) fn clamped_byte(&mut self, value: &Value, limits: Range) {
        let (least, most) = (*limits.start(), *limits.end());
        match value {
            &Value::Constant(number) => self.constant_byte(i32::from(number).clamp(least, most)),
            _ if self.optimises && value.is_within(&limits) => self.byte(value),
            Value::Arithmetic(operation @ (Arithmetic::Add | Arithmetic::Subtract), sides)
                if limits == BYTE && self.are_bytes(sides) =>
            {
                let fits = self.code.local("fits");
                self.add_bytes(*operation, sides);
                match operation {
                    Arithmetic::Add => z80!(self.code; Jp Nc, fits; Sbc A, A),
                    _ => z80!(self.code; Jp Nc, fits; Xor A),
                }
                self.code.label(&fits);
            }
            _ => {
                self.word(value);
                z80!(self.code; Ld Bc, word_of([most, least]); Call rt::clamp_to_byte);
            }
        }
    }
}
