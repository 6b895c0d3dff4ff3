//! The names of the Z80's operations.

use std::collections::BTreeMap;

use strum::{Display, EnumString, IntoStaticStr};

use super::table::FORMS;
use crate::UnknownName;

/// An operation, by Zilog's name. It is displayed in lower case, and parsed in either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Mnemonic {
    /// Adds with the carry.
    Adc,
    /// Adds to A, HL or an index register.
    Add,
    /// Keeps the bits of A that the operand has too.
    And,
    /// Sets the zero flag if a bit is 0.
    Bit,
    /// Pushes the next address and jumps.
    Call,
    /// Inverts the carry.
    Ccf,
    /// Sets the flags as `sub` would, but keeps A.
    Cp,
    /// As `cpi`, but HL goes down.
    Cpd,
    /// As `cpir`, but HL goes down.
    Cpdr,
    /// Compares A with (HL). HL goes up and BC down.
    Cpi,
    /// Repeats `cpi` until it finds A, or BC is 0.
    Cpir,
    /// Inverts A.
    Cpl,
    /// Corrects A after a sum in binary-coded decimal.
    Daa,
    /// Subtracts 1, and keeps the carry.
    Dec,
    /// Disables interrupts.
    Di,
    /// Subtracts 1 from B, and jumps nearby unless that leaves 0.
    Djnz,
    /// Enables interrupts, after the next instruction.
    Ei,
    /// Exchanges two words.
    Ex,
    /// Exchanges BC, DE and HL with their alternates.
    Exx,
    /// Waits for an interrupt.
    Halt,
    /// Chooses the interrupt mode.
    Im,
    /// Reads a port.
    In,
    /// Adds 1, and keeps the carry.
    Inc,
    /// As `ini`, but HL goes down.
    Ind,
    /// As `inir`, but HL goes down.
    Indr,
    /// Reads port BC into (HL). HL goes up and B down.
    Ini,
    /// Repeats `ini` until B is 0.
    Inir,
    /// Jumps anywhere.
    Jp,
    /// Jumps by -128 to 127 bytes.
    Jr,
    /// Copies its second operand to its first.
    Ld,
    /// As `ldi`, but HL and DE go down.
    Ldd,
    /// As `ldir`, but HL and DE go down.
    Lddr,
    /// Copies (HL) to (DE). Both go up, and BC down.
    Ldi,
    /// Repeats `ldi` until BC is 0.
    Ldir,
    /// Subtracts A from 0.
    Neg,
    /// Does nothing.
    Nop,
    /// Sets the bits of A that the operand has.
    Or,
    /// As `otir`, but HL goes down.
    Otdr,
    /// Repeats `outi` until B is 0.
    Otir,
    /// Writes to a port.
    Out,
    /// As `outi`, but HL goes down.
    Outd,
    /// B goes down, (HL) is written to port BC, and HL goes up.
    Outi,
    /// Takes a word off the stack.
    Pop,
    /// Puts a word on the stack.
    Push,
    /// Clears a bit.
    Res,
    /// Pops an address and jumps to it.
    Ret,
    /// Returns from an interrupt.
    Reti,
    /// Returns from a non-maskable interrupt.
    Retn,
    /// Rotates left through the carry.
    Rl,
    /// A shorter `rl a`, which keeps the sign, zero and parity flags.
    Rla,
    /// Rotates left, and copies bit 7 to the carry.
    Rlc,
    /// A shorter `rlc a`, which keeps the sign, zero and parity flags.
    Rlca,
    /// Rotates the low four bits of A and the two halves of (HL) left.
    Rld,
    /// Rotates right through the carry.
    Rr,
    /// A shorter `rr a`, which keeps the sign, zero and parity flags.
    Rra,
    /// Rotates right, and copies bit 0 to the carry.
    Rrc,
    /// A shorter `rrc a`, which keeps the sign, zero and parity flags.
    Rrca,
    /// Undoes `rld`.
    Rrd,
    /// Calls one of eight addresses from 0 to $38.
    Rst,
    /// Subtracts with the carry.
    Sbc,
    /// Sets the carry.
    Scf,
    /// Sets a bit.
    Set,
    /// Shifts left, bringing in a 0.
    Sla,
    /// Shifts left, bringing in a 1. It is undocumented, and also called `sli` and `sl1`.
    #[strum(to_string = "sll", serialize = "sli", serialize = "sl1")]
    Sll,
    /// Shifts right, and keeps bit 7.
    Sra,
    /// Shifts right, bringing in a 0.
    Srl,
    /// Subtracts from A.
    Sub,
    /// Inverts the bits of A that the operand has.
    Xor,
}

impl Mnemonic {
    pub(crate) fn by_name() -> BTreeMap<&'static str, Self> {
        FORMS.iter().map(|form| (form.pattern.mnemonic.into(), form.pattern.mnemonic)).collect()
    }
}
