//! Numbers. One that is known to fit a byte is worked out in A, and any other in HL.
//! Either may use every register but IX and IY.

use std::ops::RangeInclusive;

use zxkit_asm::isa::Operand;

use super::Generator;
use super::code::Number;
use super::code::operands::IntoOperand;
use super::record::Field;
use crate::model::{Actor, Arithmetic, Place, Rounding, Value};

pub const BYTE: RangeInclusive<i32> = 0..=255;

impl Generator<'_> {
    /// Loads A with the low byte of a value.
    pub(super) fn byte(&mut self, value: &Value) {
        match value {
            Value::Constant(number) => z80!(self.code; Ld A, i32::from(*number as u8)),
            Value::Coordinate(actor, axis) => self.field(*actor, Field::of(*axis)),
            Value::Random(below) => {
                z80!(self.code; Ld A, i32::from(*below as u8); Call "random_below")
            }
            Value::Arithmetic(Arithmetic::Add, sides) => {
                let right = self.bytes(&sides[0], &sides[1]);
                z80!(self.code; Add A, right);
            }
            Value::Arithmetic(Arithmetic::Subtract, sides) => {
                let right = self.bytes(&sides[0], &sides[1]);
                z80!(self.code; Sub right);
            }
            _ => {
                self.word(value);
                z80!(self.code; Ld A, L);
            }
        }
    }

    /// Loads A with the low byte of `left`, and gives an operand for that of `right`.
    pub(super) fn bytes(&mut self, left: &Value, right: &Value) -> Operand<Number> {
        self.byte(left);
        match *right {
            Value::Constant(number) => i32::from(number as u8).into_operand(),
            Value::Coordinate(Actor::Me(_), axis) => Field::of(axis).into_operand(),
            _ => {
                z80!(self.code; Push Af);
                self.byte(right);
                z80!(self.code; Ld E, A; Pop Af);
                zxkit_asm::isa::Register::E.into_operand()
            }
        }
    }

    /// Loads A with a value, or with the nearer end of `limits` if it is outside them.
    pub(super) fn clamped_byte(&mut self, value: &Value, limits: RangeInclusive<i32>) {
        if value.is_within(&limits) {
            return self.byte(value);
        }
        self.word(value);
        z80!(self.code; Ld Bc, format!("{}*256+{}", limits.start(), limits.end()); Call "clamp_to_byte");
    }

    /// Loads HL.
    pub(super) fn word(&mut self, value: &Value) {
        match value {
            Value::Constant(number) => z80!(self.code; Ld Hl, i32::from(*number)),
            Value::Distance(places, rounding) => self.distance(places, *rounding),
            Value::Arithmetic(operation, sides) => self.arithmetic(*operation, sides),
            Value::Coordinate(..) | Value::Random(_) => {
                self.byte(value);
                z80!(self.code; Ld L, A; Ld H, 0);
            }
        }
    }

    /// Loads HL with `left` and DE with `right`.
    pub(super) fn words(&mut self, left: &Value, right: &Value) {
        self.word(left);
        if let Value::Constant(number) = *right {
            return z80!(self.code; Ld De, i32::from(number));
        }
        z80!(self.code; Push Hl);
        self.word(right);
        z80!(self.code; Ex De, Hl; Pop Hl);
    }

    fn arithmetic(&mut self, operation: Arithmetic, [left, right]: &[Value; 2]) {
        self.words(left, right);
        match operation {
            Arithmetic::Add => z80!(self.code; Add Hl, De),
            Arithmetic::Subtract => z80!(self.code; Or A; Sbc Hl, De),
            Arithmetic::Multiply => z80!(self.code; Call "multiply"),
            Arithmetic::Divide => z80!(self.code; Call "divide"),
            Arithmetic::Mod => z80!(self.code; Call "divide"; Ex De, Hl),
        }
    }

    fn distance(&mut self, places: &[Place; 2], rounding: Rounding) {
        let (nobody, known) = (self.code.local("nobody"), self.code.local("known"));
        self.places_or_jump(places, &nobody);
        z80!(self.code; Call "distance_squared"; Call "square_root");
        match rounding {
            Rounding::Down => {}
            Rounding::Up => z80!(self.code; Jp Z, known; Inc Hl),
            Rounding::Refuse => z80!(self.code; Jp Z, known; Ld Hl, i32::from(i16::MIN)),
        }
        z80!(self.code; Jp known);
        self.code.label(&nobody);
        z80!(self.code; Ld Hl, i32::from(i16::MAX));
        self.code.label(&known);
    }
}
