//! From bytes back to an instruction.

use std::fmt;

use super::Instruction;
use super::table::FORMS;

/// A number in a disassembled instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hex {
    /// Displayed as `$1F`.
    Byte(u8),
    /// Displayed as `$001F`. A relative jump's is the address that it goes to.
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

/// The instruction that `bytes` start with when they stand at `address`, and its length. There is
/// none if they end too soon, or start with an opcode that the table does not have.
pub fn disassemble(bytes: &[u8], address: u16) -> Option<(Instruction<Hex>, usize)> {
    let form = FORMS.iter().find(|form| form.matches(bytes))?;
    Some((form.decode(bytes, address), form.cost.bytes.into()))
}

/// Every instruction that the Z80 has, as it would stand at address 0 with `filler` as each
/// byte of its numbers.
pub fn every_instruction(filler: u8) -> impl Iterator<Item = Instruction<Hex>> {
    FORMS.iter().map(move |form| form.decode(&[filler; 4], 0))
}
