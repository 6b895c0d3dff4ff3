//! The words that stand for operands in `z80!`.

pub use zxkit_asm::isa::Condition::{Nc, Nz, Z};
pub use zxkit_asm::isa::Register::{
    A, Af, B, Bc, C, D, De, E, H, Hl, Ix, Ixh, Ixl, Iy, Iyh, Iyl, L,
};
use zxkit_asm::isa::{Condition, Operand, Register};

use super::Number;

pub const AT_HL: Operand<Number> = Operand::Pointer(Hl);
pub const AT_SP: Operand<Number> = Operand::Pointer(Register::Sp);
pub const AT_C: Operand<Number> = Operand::Pointer(C);
pub const CARRY: Condition = Condition::C;

/// A field of the actor whose script is running.
pub fn own(field: &str) -> Operand<Number> {
    Operand::Indexed(Ix, Number::Named(field.to_owned()))
}

pub fn memory(address: impl Into<String>) -> Operand<Number> {
    Operand::Memory(Number::Named(address.into()))
}

pub fn bits(bits: u8) -> Operand<Number> {
    Operand::Value(Number::Bits(bits))
}

pub trait IntoOperand {
    fn into_operand(self) -> Operand<Number>;
}

macro_rules! operands_from {
    ($($value:ident: $type:ty => $operand:expr),+) => {
        $(impl IntoOperand for $type {
            fn into_operand(self) -> Operand<Number> {
                let $value = self;
                $operand
            }
        })+
    };
}

operands_from! {
    operand: Operand<Number> => operand,
    register: Register => register.into(),
    condition: Condition => condition.into(),
    number: i32 => Operand::Value(Number::Decimal(number)),
    name: &str => Operand::Value(Number::Named(name.to_owned()))
}
