//! The Z80's instructions as values: what they are, how they encode and what they cost.
//!
//! An [`Instruction`] is generic over its numbers, so that a compiler can keep labels in them. Any
//! mnemonic can be given any operands, and [`Instruction::cost`] tells whether the Z80 has that
//! instruction. The undocumented ones are included.
//!
//! ```
//! use zxkit_asm::isa::{Instruction, Mnemonic, Operand, Register};
//!
//! let operands = vec![Register::A.into(), Operand::Indexed(Register::Ix, "speed")];
//! let load = Instruction { mnemonic: Mnemonic::Ld, operands };
//! assert_eq!(load.to_string(), "ld a,(ix+speed)");
//! assert_eq!(load.cost().map(|cost| (cost.bytes, cost.most_t_states)), Some((3, 19)));
//! ```

mod disassemble;
mod form;
mod mnemonic;
mod operand;
mod table;

use std::fmt;

pub use disassemble::{Hex, disassemble, every_instruction};
pub use form::Cost;
pub(crate) use form::{Form, Slot};
pub use mnemonic::Mnemonic;
pub use operand::{Condition, Operand, Register};

/// As in `set 1,(ix+2),a`.
const MOST_OPERANDS: usize = 3;

type Shape = (Mnemonic, [Option<Operand<()>>; MOST_OPERANDS]);

/// An instruction whose numbers are of type `V`. It is displayed as `ld a,(ix+5)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Instruction<V> {
    /// What it does.
    pub mnemonic: Mnemonic,
    /// In the order in which Zilog writes them, so `sub b` has one and `add a,b` two.
    pub operands: Vec<Operand<V>>,
}

impl<V> Instruction<V> {
    /// The numbers in the operands, from left to right.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.operands.iter().filter_map(Operand::value)
    }

    /// The same instruction, with each of its numbers converted.
    pub fn map<W>(&self, mut convert: impl FnMut(&V) -> W) -> Instruction<W> {
        let operands = self.operands.iter().map(|operand| operand.map(&mut convert)).collect();
        Instruction { mnemonic: self.mnemonic, operands }
    }

    /// Its size and time, or `None` if the Z80 has no instruction of this shape. Its numbers are
    /// not looked at.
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

impl<V: fmt::Display> fmt::Display for Instruction<V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.mnemonic)?;
        for (index, operand) in self.operands.iter().enumerate() {
            write!(f, "{}{operand}", if index == 0 { ' ' } else { ',' })?;
        }
        Ok(())
    }
}
