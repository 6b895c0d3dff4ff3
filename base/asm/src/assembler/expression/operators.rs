//! What each operator does, and how tightly it binds in each dialect.

use super::truth;
use crate::assembler::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Complement,
    Not,
    High,
    Low,
    Absolute,
    /// The value as pasmo holds it: in 16 bits, with no sign.
    Unsigned,
    /// Pasmo's `(ix+255)` for `(ix-1)`.
    SignedByte,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Binary {
    Multiply, Divide, Remainder, Add, Subtract, ShiftLeft, ShiftRight, ShiftRightUnsigned,
    Least, Greatest, Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual,
    And, Xor, Or, Both, Either,
}

/// Binds more tightly than any operator between two values.
const TIGHTEST: u8 = 20;

/// Operators are short, and most tokens are not operators.
fn lower_case<'b>(text: &str, buffer: &'b mut [u8; 4]) -> Option<&'b [u8]> {
    let buffer = buffer.get_mut(..text.len())?;
    buffer.copy_from_slice(text.as_bytes());
    buffer.make_ascii_lowercase();
    Some(buffer)
}

fn for_dialect(dialect: Dialect, sjasmplus: u8, pasmo: u8) -> u8 {
    if dialect == Dialect::Pasmo { pasmo } else { sjasmplus }
}

impl Unary {
    /// The operator, or none for `+`, and how tightly it binds.
    pub fn from_text(text: &str, dialect: Dialect) -> Option<(Option<Self>, u8)> {
        let (operator, in_pasmo) = match lower_case(text, &mut [0; 4])? {
            b"+" => (None, 6),
            b"-" => (Some(Self::Negate), 6),
            b"not" if dialect == Dialect::Pasmo => (Some(Self::Complement), 6),
            b"~" => (Some(Self::Complement), 6),
            b"!" | b"not" => (Some(Self::Not), 6),
            b"high" => (Some(Self::High), 0),
            b"low" => (Some(Self::Low), 0),
            b"abs" if dialect == Dialect::Sjasmplus => (Some(Self::Absolute), 0),
            _ => return None,
        };
        Some((operator, for_dialect(dialect, TIGHTEST, in_pasmo)))
    }

    pub fn apply(self, value: i32) -> i32 {
        match self {
            Self::Negate => value.wrapping_neg(),
            Self::Complement => !value,
            Self::Not => truth(value == 0),
            Self::High => value >> 8 & 0xFF,
            Self::Low => value & 0xFF,
            Self::Absolute => value.wrapping_abs(),
            Self::Unsigned => value & 0xFFFF,
            Self::SignedByte if (128..256).contains(&value) => value - 256,
            Self::SignedByte => value,
        }
    }
}

impl Binary {
    /// The operator and how tightly it binds.
    pub fn from_text(text: &str, dialect: Dialect) -> Option<(Self, u8)> {
        let (operator, in_sjasmplus, in_pasmo) = match lower_case(text, &mut [0; 4])? {
            b"*" => (Self::Multiply, 11, 9),
            b"/" => (Self::Divide, 11, 9),
            b"%" | b"mod" => (Self::Remainder, 11, 9),
            b"+" => (Self::Add, 10, 8),
            b"-" => (Self::Subtract, 10, 8),
            b"<<" | b"shl" => (Self::ShiftLeft, 9, 9),
            b">>" | b"shr" => (Self::ShiftRight, 9, 9),
            b">>>" => (Self::ShiftRightUnsigned, 9, 9),
            b"<?" => (Self::Least, 8, 7),
            b">?" => (Self::Greatest, 8, 7),
            b"<" | b"lt" => (Self::Less, 7, 7),
            b"<=" | b"le" => (Self::LessOrEqual, 7, 7),
            b">" | b"gt" => (Self::Greater, 7, 7),
            b">=" | b"ge" => (Self::GreaterOrEqual, 7, 7),
            b"=" | b"==" | b"eq" => (Self::Equal, 6, 7),
            b"!=" | b"<>" | b"ne" => (Self::NotEqual, 6, 7),
            b"&" | b"and" => (Self::And, 5, 5),
            b"^" | b"xor" => (Self::Xor, 4, 3),
            b"|" | b"or" => (Self::Or, 3, 3),
            b"&&" => (Self::Both, 2, 2),
            b"||" => (Self::Either, 1, 1),
            _ => return None,
        };
        Some((operator, for_dialect(dialect, in_sjasmplus, in_pasmo)))
    }

    /// Do the low 16 bits of its result depend on no other bits of its operands?
    pub fn ignores_high_bits(self) -> bool {
        use Binary::{Add, And, Multiply, Or, ShiftLeft, Subtract, Xor};
        matches!(self, Add | Subtract | Multiply | ShiftLeft | And | Xor | Or)
    }

    pub fn apply(self, left: i32, right: i32) -> Result<i32, &'static str> {
        Ok(match self {
            Self::Divide | Self::Remainder if right == 0 => return Err("this divides by zero"),
            Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned
                if !(0..32).contains(&right) =>
            {
                return Err("a shift is by 0 to 31 bits");
            }
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left.wrapping_div(right),
            Self::Remainder => left.wrapping_rem(right),
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::ShiftLeft => left << right,
            Self::ShiftRight => left >> right,
            Self::ShiftRightUnsigned => (left.cast_unsigned() >> right).cast_signed(),
            Self::Least => left.min(right),
            Self::Greatest => left.max(right),
            Self::Less => truth(left < right),
            Self::LessOrEqual => truth(left <= right),
            Self::Greater => truth(left > right),
            Self::GreaterOrEqual => truth(left >= right),
            Self::Equal => truth(left == right),
            Self::NotEqual => truth(left != right),
            Self::And => left & right,
            Self::Xor => left ^ right,
            Self::Or => left | right,
            Self::Both => truth(left != 0 && right != 0),
            Self::Either => truth(left != 0 || right != 0),
        })
    }
}
