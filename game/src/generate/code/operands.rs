//! The words that stand for operands in `z80!`.

pub use zxkit_asm::isa::Condition::{Nc, Nz, Z};
pub use zxkit_asm::isa::Register::{
    A, Af, B, Bc, C, D, De, E, H, Hl, Ix, Ixh, Ixl, Iy, Iyh, Iyl, L,
};
use zxkit_asm::isa::{Condition, Operand, Register};

use super::{Label, Number};
use crate::runtime::Symbol;

pub const AT_HL: Operand<Number> = Operand::Pointer(Hl);
pub const AT_SP: Operand<Number> = Operand::Pointer(Register::Sp);
pub const AT_C: Operand<Number> = Operand::Pointer(C);
pub const CARRY: Condition = Condition::C;

/// A field of the actor whose script is running.
pub fn own(field: impl Into<Number>) -> Operand<Number> {
    Operand::Indexed(Ix, field.into())
}

pub fn memory(address: impl Into<Number>) -> Operand<Number> {
    Operand::Memory(address.into())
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
    number: &Number => Operand::Value(number.into()),
    label: &Label => Operand::Value(label.into()),
    symbol: Symbol => Operand::Value(symbol.into())
}
