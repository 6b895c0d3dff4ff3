//! What an instruction works on.

use std::fmt;

use strum::{Display, EnumString};

use crate::UnknownName;

/// A register or a pair. It is displayed in lower case, and parsed in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Register {
    /// The accumulator.
    A,
    /// The high half of BC.
    B,
    /// The low half of BC. As a pointer, the port at BC.
    C,
    /// The high half of DE.
    D,
    /// The low half of DE.
    E,
    /// The high half of HL.
    H,
    /// The low half of HL.
    L,
    /// The high byte of the interrupt vector's address.
    I,
    /// The refresh counter.
    R,
    /// The high half of IX.
    Ixh,
    /// The low half of IX.
    Ixl,
    /// The high half of IY.
    Iyh,
    /// The low half of IY.
    Iyl,
    /// A and the flags.
    Af,
    /// B and C.
    Bc,
    /// D and E.
    De,
    /// H and L.
    Hl,
    /// The stack pointer.
    Sp,
    /// The first index register.
    Ix,
    /// The second index register.
    Iy,
    /// `af'`, which only `ex` takes.
    #[strum(serialize = "af'")]
    AfAlternate,
}

/// What a jump, call or return may depend on. It is displayed in lower case, and parsed in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Condition {
    /// Not zero.
    Nz,
    /// Zero.
    Z,
    /// No carry.
    Nc,
    /// Carry.
    C,
    /// Odd parity, or no overflow.
    Po,
    /// Even parity, or overflow.
    Pe,
    /// Plus: the sign flag is clear.
    P,
    /// Minus: the sign flag is set.
    M,
}

impl Condition {
    /// The one that holds whenever this does not.
    pub fn opposite(self) -> Self {
        match self {
            Self::Nz => Self::Z,
            Self::Z => Self::Nz,
            Self::Nc => Self::C,
            Self::C => Self::Nc,
            Self::Po => Self::Pe,
            Self::Pe => Self::Po,
            Self::P => Self::M,
            Self::M => Self::P,
        }
    }
}

/// An operand whose numbers are of type `V`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand<V> {
    /// `hl`
    Register(Register),
    /// `nz`
    Condition(Condition),
    /// `(hl)`
    Pointer(Register),
    /// `(ix+5)`
    Indexed(Register, V),
    /// `(16384)`, or a port such as `(254)`.
    Memory(V),
    /// `16384`. A relative jump's is the address that it goes to.
    Value(V),
}

impl<V> Operand<V> {
    /// The number in this operand, if it has one.
    pub fn value(&self) -> Option<&V> {
        match self {
            Self::Indexed(_, value) | Self::Memory(value) | Self::Value(value) => Some(value),
            _ => None,
        }
    }

    /// The same operand, with any number in it converted.
    pub fn map<W>(&self, convert: impl FnOnce(&V) -> W) -> Operand<W> {
        match *self {
            Self::Register(register) => Operand::Register(register),
            Self::Condition(condition) => Operand::Condition(condition),
            Self::Pointer(register) => Operand::Pointer(register),
            Self::Indexed(register, ref offset) => Operand::Indexed(register, convert(offset)),
            Self::Memory(ref address) => Operand::Memory(convert(address)),
            Self::Value(ref value) => Operand::Value(convert(value)),
        }
    }
}

impl<V> From<Register> for Operand<V> {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl<V> From<Condition> for Operand<V> {
    fn from(condition: Condition) -> Self {
        Self::Condition(condition)
    }
}

impl<V: fmt::Display> fmt::Display for Operand<V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Register(register) => write!(f, "{register}"),
            Self::Condition(condition) => write!(f, "{condition}"),
            Self::Pointer(register) => write!(f, "({register})"),
            Self::Indexed(register, offset) => match offset.to_string() {
                negative if negative.starts_with('-') => write!(f, "({register}{negative})"),
                offset => write!(f, "({register}+{offset})"),
            },
            Self::Memory(address) => write!(f, "({address})"),
            Self::Value(value) => write!(f, "{value}"),
        }
    }
}
