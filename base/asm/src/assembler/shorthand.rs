//! What people write that is not a Z80 instruction, but stands for one or several.

use super::expression::Expression;
use crate::isa::Mnemonic::{self, *};
use crate::isa::Operand::{Indexed, Pointer, Register as Named};
use crate::isa::Register::{self, *};

type Operand = crate::isa::Operand<Expression>;
type Instruction = crate::isa::Instruction<Expression>;

/// The Z80's own instructions for `written`, if there are any.
pub fn expand(written: &Instruction) -> Option<Vec<Instruction>> {
    let Instruction { mnemonic, ref operands } = *written;
    let each = match mnemonic {
        Push | Pop | Inc | Dec => 1,
        Rl | Rlc | Rr | Rrc | Sla | Sll | Sra | Srl if matches!(operands[..], [Named(_), ..]) => 1,
        Ld | Ldi | Ldd | Add | Adc | Sbc if operands.len() % 2 == 0 => 2,
        _ => operands.len(),
    };
    if operands.len() <= each {
        return single(mnemonic, operands);
    }
    let parts = operands.chunks(each).map(|operands| single(mnemonic, operands));
    parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat())
}

/// The operands that `exa` and `exd` leave unsaid.
pub fn exchanged_by(mnemonic: &str) -> Vec<Operand> {
    match mnemonic.to_ascii_lowercase().as_str() {
        "exa" => vec![Named(Af), Named(AfAlternate)],
        "exd" => vec![Named(De), Named(Hl)],
        _ => Vec::new(),
    }
}

/// High, then low.
pub fn halves(pair: Register) -> Option<[Register; 2]> {
    Some(match pair {
        Bc => [B, C],
        De => [D, E],
        Hl => [H, L],
        Ix => [Ixh, Ixl],
        Iy => [Iyh, Iyl],
        _ => return None,
    })
}

fn op<const N: usize>(mnemonic: Mnemonic, operands: [Operand; N]) -> Instruction {
    Instruction { mnemonic, operands: operands.into() }
}

fn single(mnemonic: Mnemonic, operands: &[Operand]) -> Option<Vec<Instruction>> {
    let as_it_is = Instruction { mnemonic, operands: operands.to_vec() };
    let instructions = match (mnemonic, operands) {
        _ if as_it_is.cost().is_some() => vec![as_it_is],
        (Add | Adc | Sbc, [other]) => vec![op(mnemonic, [Named(A), other.clone()])],
        (Sub | And | Xor | Or | Cp, [Named(A), other]) => vec![op(mnemonic, [other.clone()])],
        (Sub, [Named(Hl), other]) => vec![op(Or, [Named(A)]), op(Sbc, [Named(Hl), other.clone()])],
        (Add | Adc | Sbc | Sub, &[Named(De), Named(other)]) => add_to_de(mnemonic, other),
        (Jp, &[Named(pair)]) => vec![op(Jp, [Pointer(pair)])],
        (Ex, [Named(Af)] | [Named(Af), Named(Af)]) => vec![op(Ex, [Named(Af), Named(AfAlternate)])],
        (Ex, [one, other]) => vec![op(Ex, [other.clone(), one.clone()])],
        (Rl | Rr | Sla | Sll | Sra | Srl, &[Named(pair)]) => shift_pair(mnemonic, pair)?,
        (Ld, &[Named(to), Named(from)]) => copy_pair(to, from)?,
        (Ld, [to, from]) => load_pair(to, from)?,
        (Ldi | Ldd, [to, from]) => load_and_step(mnemonic, to, from)?,
        _ => return None,
    };
    instructions.iter().all(|it| it.cost().is_some()).then_some(instructions)
}

/// The sum is done in HL, between two exchanges.
fn add_to_de(mnemonic: Mnemonic, other: Register) -> Vec<Instruction> {
    let other = Named(match other {
        De => Hl,
        Hl => De,
        other => other,
    });
    let exchange = op(Ex, [Named(De), Named(Hl)]);
    match mnemonic {
        Sub => vec![op(Or, [Named(A)]), exchange.clone(), op(Sbc, [Named(Hl), other]), exchange],
        _ => vec![exchange.clone(), op(mnemonic, [Named(Hl), other]), exchange],
    }
}

fn shift_pair(mnemonic: Mnemonic, pair: Register) -> Option<Vec<Instruction>> {
    let [high, low] = halves(pair)?.map(Named);
    Some(match (mnemonic, pair) {
        (Sla, Hl) => vec![op(Add, [Named(Hl), Named(Hl)])],
        (Rl | Sla | Sll, _) => vec![op(mnemonic, [low]), op(Rl, [high])],
        _ => vec![op(mnemonic, [high]), op(Rr, [low])],
    })
}

fn copy_pair(to: Register, from: Register) -> Option<Vec<Instruction>> {
    let loads = halves(to)?.into_iter().zip(halves(from)?);
    let loads: Vec<_> = loads.map(|(to, from)| op(Ld, [Named(to), Named(from)])).collect();
    let through_stack = || vec![op(Push, [Named(from)]), op(Pop, [Named(to)])];
    Some(if loads[0].cost().is_some() { loads } else { through_stack() })
}

/// Of a load between a register pair and memory, the loads of its low and its high half.
fn half_loads(to: &Operand, from: &Operand) -> Option<[Instruction; 2]> {
    let load = |half: usize| match (to, from) {
        (Named(Hl), Pointer(_)) | (Pointer(_), Named(Hl)) => None,
        (&Named(pair), memory) => Some(op(Ld, [Named(halves(pair)?[half]), memory.clone()])),
        (memory, &Named(pair)) => Some(op(Ld, [memory.clone(), Named(halves(pair)?[half])])),
        _ => None,
    };
    Some([load(1)?, load(0)?])
}

fn pointer_in(to: &Operand, from: &Operand) -> Option<Register> {
    [to, from].into_iter().find_map(|operand| match *operand {
        Pointer(pointer) | Indexed(pointer, _) => Some(pointer),
        _ => None,
    })
}

fn load_pair(to: &Operand, from: &Operand) -> Option<Vec<Instruction>> {
    let [low, high] = half_loads(to, from)?;
    Some(match pointer_in(to, from)? {
        Ix | Iy => vec![low, high.map(|offset| offset.clone().plus(1))],
        pointer => vec![low, op(Inc, [Named(pointer)]), high, op(Dec, [Named(pointer)])],
    })
}

fn load_and_step(mnemonic: Mnemonic, to: &Operand, from: &Operand) -> Option<Vec<Instruction>> {
    let step = op(if mnemonic == Ldi { Inc } else { Dec }, [Named(pointer_in(to, from)?)]);
    Some(match half_loads(to, from) {
        Some([low, high]) if mnemonic == Ldi => vec![low, step.clone(), high, step],
        _ => vec![op(Ld, [to.clone(), from.clone()]), step],
    })
}
