//! The Z80's instructions as values: what they are, how they encode and what they cost.

mod disassemble;
mod form;
mod table;

use std::fmt;

use strum::{Display, EnumString, VariantNames};

pub use disassemble::{Hex, disassemble};
pub use form::Cost;
pub(crate) use form::{Form, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[rustfmt::skip]
pub enum Mnemonic {
    Adc, Add, And, Bit, Call, Ccf, Cp, Cpd, Cpdr, Cpi, Cpir, Cpl, Daa, Dec, Di, Djnz, Ei, Ex, Exx,
    Halt, Im, In, Inc, Ind, Indr, Ini, Inir, Jp, Jr, Ld, Ldd, Lddr, Ldi, Ldir, Neg, Nop, Or, Otdr,
    Otir, Out, Outd, Outi, Pop, Push, Res, Ret, Reti, Retn, Rl, Rla, Rlc, Rlca, Rld, Rr, Rra, Rrc,
    Rrca, Rrd, Rst, Sbc, Scf, Set, Sla,
    #[strum(to_string = "sll", serialize = "sli", serialize = "sl1")]
    Sll,
    Sra, Srl, Sub, Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[rustfmt::skip]
pub enum Register {
    A, B, C, D, E, H, L, I, R, Ixh, Ixl, Iyh, Iyl, Af, Bc, De, Hl, Sp, Ix, Iy,
    #[strum(serialize = "af'")]
    AfAlternate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[rustfmt::skip]
pub enum Condition { Nz, Z, Nc, C, Po, Pe, P, M }

impl Condition {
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
    Register(Register),
    Condition(Condition),
    /// `(hl)`
    Pointer(Register),
    /// `(ix+5)`
    Indexed(Register, V),
    /// `(16384)`
    Memory(V),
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

/// As in `set 1,(ix+2),a`.
const MOST_OPERANDS: usize = 3;

type Shape = (Mnemonic, [Option<Operand<()>>; MOST_OPERANDS]);

/// An instruction whose numbers are of type `V`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instruction<V> {
    pub mnemonic: Mnemonic,
    pub operands: Vec<Operand<V>>,
}

impl<V> Instruction<V> {
    /// The numbers in the operands, from left to right.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.operands.iter().filter_map(Operand::value)
    }

    pub fn map<W>(&self, mut convert: impl FnMut(&V) -> W) -> Instruction<W> {
        let operands = self.operands.iter().map(|operand| operand.map(&mut convert)).collect();
        Instruction { mnemonic: self.mnemonic, operands }
    }

    /// Its size and time, or `None` if the Z80 has no such instruction.
    pub fn cost(&self) -> Option<Cost> {
        self.forms().first().map(|form| form.cost)
    }

    /// The encodings of this shape. There are several where a number is part of the opcode.
    pub(crate) fn forms(&self) -> &'static [Form] {
        self.shape().and_then(|shape| table::FORMS_BY_SHAPE.get(&shape)).map_or(&[], Vec::as_slice)
    }

    /// All but its numbers, if it has no more operands than any instruction has.
    fn shape(&self) -> Option<Shape> {
        let operand = |index: usize| Some(self.operands.get(index)?.map(|_| ()));
        (self.operands.len() <= MOST_OPERANDS)
            .then(|| (self.mnemonic, std::array::from_fn(operand)))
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

impl<V: fmt::Display> fmt::Display for Instruction<V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.mnemonic)?;
        for (index, operand) in self.operands.iter().enumerate() {
            write!(f, "{}{operand}", if index == 0 { ' ' } else { ',' })?;
        }
        Ok(())
    }
}

/// Every instruction that the Z80 has, as it would stand at address 0 with `filler` as each
/// byte of its numbers.
pub fn every_instruction(filler: u8) -> impl Iterator<Item = Instruction<Hex>> {
    table::FORMS.iter().map(move |form| form.decode(&[filler; 4], 0))
}
