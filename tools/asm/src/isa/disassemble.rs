//! From bytes back to an instruction.

use std::fmt;

use super::Instruction;
use super::table::FORMS;

/// A number in a disassembled instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hex {
    Byte(u8),
    Word(u16),
    /// An offset or a bit's number, which reads better in decimal.
    Small(i16),
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Byte(byte) => write!(f, "${byte:02X}"),
            Self::Word(word) => write!(f, "${word:04X}"),
            Self::Small(number) => write!(f, "{number}"),
        }
    }
}

/// The instruction that `bytes` start with when they stand at `address`, and its length.
pub fn disassemble(bytes: &[u8], address: u16) -> Option<(Instruction<Hex>, usize)> {
    let form = FORMS.iter().find(|form| form.matches(bytes))?;
    Some((form.decode(bytes, address), form.cost.bytes.into()))
}
