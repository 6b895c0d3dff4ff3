//! One line of generated code.

use std::fmt;

use zxkit_asm::isa::Instruction;

use crate::generate::Owner;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Label(String),
    Instruction(Instruction<Number>),
    /// A comment or an `equ`, which makes no bytes.
    Remark(String),
    /// Data, or a macro's call, with its size if that is known.
    Directive(String, Option<usize>),
    /// Whose code follows. It makes no text.
    Owner(Owner),
}

impl Line {
    pub fn bytes(&self) -> Option<usize> {
        match self {
            Self::Instruction(instruction) => instruction.cost().map(|cost| cost.bytes.into()),
            Self::Directive(_, bytes) => *bytes,
            Self::Label(_) | Self::Remark(_) | Self::Owner(_) => Some(0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Number {
    Decimal(i32),
    Bits(u8),
    /// A label or a constant, perhaps with something added.
    Named(String),
}

impl Number {
    pub fn name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Decimal(number) => write!(f, "{number}"),
            Self::Bits(bits) => write!(f, "${bits:02X}"),
            Self::Named(name) => f.write_str(name),
        }
    }
}
