//! Drops the loads of variables and addresses that A or HL already holds.

use std::collections::HashMap;

use zxkit_asm::isa::{Instruction, Mnemonic, Operand, Register};

use super::jumps::Exit;
use crate::generate::code::operands::{A, AT_HL, De, H, Hl};
use crate::generate::code::{Label, Line, Number};

/// How many instructions find an [`element`].
const ELEMENT_STEPS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Fact<'l> {
    /// What is at this address.
    Variable(&'l Number),
    /// What is at this offset from IX.
    Field(&'l Number),
    /// What HL points at.
    Pointee,
    Address(&'l Number),
    /// The address of the element that a variable picks.
    Element {
        array: &'l Number,
        index: &'l Number,
    },
}

/// Addresses that may alias: a write to one of them may change any other.
#[derive(Clone, Copy, PartialEq)]
enum AliasClass<'l> {
    /// Every actor's.
    Records,
    /// It may be an array.
    Variable(&'l str),
}

/// What each register is equal to.
#[derive(Clone, Default)]
struct RegisterFacts<'l> {
    a: Vec<Fact<'l>>,
    hl: Vec<Fact<'l>>,
}

pub fn without_repeats(lines: &[Line]) -> Vec<Line> {
    let mut uses: HashMap<&Label, usize> = HashMap::new();
    lines.iter().flat_map(Line::labels_used).for_each(|name| *uses.entry(name).or_default() += 1);
    // What is known at each jump so far to each label. Nothing runs on where `known` is `None`.
    let mut arrivals: HashMap<Label, Vec<RegisterFacts>> = HashMap::new();
    let (mut known, mut kept, mut at) = (Some(RegisterFacts::default()), Vec::new(), 0);
    while let Some(line) = lines.get(at) {
        if let (Some(element), Some(known)) = (element(&lines[at..]), &mut known) {
            if !known.hl.contains(&element) {
                known.set_hl(Some(element));
                kept.extend_from_slice(&lines[at..][..ELEMENT_STEPS]);
            }
            at += ELEMENT_STEPS;
            continue;
        }
        at += 1;
        match (line, Exit::of(line)) {
            (_, Some(Exit { condition, target })) => {
                let here = if condition.is_some() { known.clone() } else { known.take() };
                target
                    .into_iter()
                    .for_each(|it| arrivals.entry(it).or_default().extend(here.clone()));
            }
            (Line::Label(label), _) => {
                let jumps = arrivals.remove(label).unwrap_or_default();
                let are_all = label.is_local() && uses.get(label).is_none_or(|&n| n == jumps.len());
                let common = jumps.into_iter().chain(known).reduce(RegisterFacts::common);
                known = Some(common.filter(|_| are_all).unwrap_or_default());
            }
            (Line::Directive(..), _) => known = Some(RegisterFacts::default()),
            (Line::Instruction(instruction), _) => {
                kept.extend(known.get_or_insert_default().run(instruction).map(Line::Instruction));
                continue;
            }
            (Line::Remark(_) | Line::Owner(_), _) => {}
        }
        kept.push(line.clone());
    }
    kept
}

/// Only scripts' own memory has one, since an interrupt may change the rest.
fn area(address: &Number) -> Option<AliasClass<'_>> {
    match &address.terms()[0] {
        Number::Named(Label::Pool(_)) => Some(AliasClass::Records),
        Number::Named(Label::Variable(name)) => Some(AliasClass::Variable(name)),
        _ => None,
    }
}

/// What the lines leave in HL, if they start by finding an element of an array of bytes.
fn element(lines: &[Line]) -> Option<Fact<'_>> {
    use Mnemonic::{Add, Ld};
    use Operand::{Memory, Register as In, Value};
    let step = |at: usize| match lines.get(at) {
        Some(Line::Instruction(it)) => Some((it.mnemonic, &it.operands[..])),
        _ => None,
    };
    match [step(0)?, step(1)?, step(2)?, step(3)?] {
        [
            (Ld, [In(Hl), Memory(index)]),
            (Ld, [In(H), Value(Number::Decimal(0))]),
            (Ld, [In(De), Value(array)]),
            (Add, [In(Hl), In(De)]),
        ] => area(index).and(area(array)).map(|_| Fact::Element { array, index }),
        _ => None,
    }
}

impl<'l> RegisterFacts<'l> {
    fn common(mut self, other: Self) -> Self {
        self.a.retain(|fact| other.a.contains(fact));
        self.hl.retain(|fact| other.hl.contains(fact));
        self
    }

    /// Notes what an instruction does, and gives what has to stand for it.
    fn run(&mut self, instruction: &'l Instruction<Number>) -> Option<Instruction<Number>> {
        use Mnemonic::*;
        use Operand::{Indexed, Memory, Pointer, Register as In};
        let mut kept = instruction.clone();
        match (instruction.mnemonic, &instruction.operands[..]) {
            (Ld, [In(A), source]) => {
                let fact = self.fact(source);
                if fact.is_some_and(|fact| self.a.contains(&fact)) {
                    return None;
                } else if fact.is_some() && fact == self.fact(&AT_HL) {
                    kept.operands[1] = AT_HL;
                }
                self.a = Vec::from_iter(fact);
            }
            (Ld, [In(Hl), source]) => match self.fact(source) {
                Some(fact) if self.hl.contains(&fact) => return None,
                fact => self.set_hl(fact),
            },
            (Ld | Inc | Dec, [target @ (Memory(_) | Indexed(..) | Pointer(_)), source @ ..]) => {
                let fact = self.fact(target);
                self.overwrite(fact);
                match source {
                    [In(A)] => self.a.extend(fact),
                    [In(Hl)] => self.hl.extend(fact),
                    _ => {}
                }
            }
            (Cp | Bit | Push | Scf | Ccf, _) | (Or | And, [In(A)]) => {}
            (Sub | And | Or | Xor | Neg | Cpl | Rla | Rra | Rlca | Rrca, _) => self.a.clear(),
            (Ld | Inc | Dec | Add | Adc | Sbc | Pop, [In(register), ..]) => self.change(*register),
            _ => *self = Self::default(),
        }
        Some(kept)
    }

    fn fact(&self, operand: &'l Operand<Number>) -> Option<Fact<'l>> {
        match operand {
            Operand::Memory(name) => area(name).map(|_| Fact::Variable(name)),
            Operand::Value(name) => area(name).map(|_| Fact::Address(name)),
            Operand::Indexed(Register::Ix, name) => Some(Fact::Field(name)),
            Operand::Pointer(Hl) => self.hl.iter().find_map(|fact| match fact {
                Fact::Address(name) => Some(Fact::Variable(name)),
                Fact::Element { .. } => Some(Fact::Pointee),
                _ => None,
            }),
            _ => None,
        }
    }

    fn set_hl(&mut self, fact: Option<Fact<'l>>) {
        self.a.retain(|&it| it != Fact::Pointee);
        self.hl = Vec::from_iter(fact);
    }

    fn change(&mut self, register: Register) {
        use Register::*;
        match register {
            B | C | D | E | Bc | De => {}
            A | Af => self.a.clear(),
            H | L | Hl => self.set_hl(None),
            _ => *self = Self::default(),
        }
    }

    /// Forgets what a write to `target` may make untrue. With none, it may be to anywhere.
    fn overwrite(&mut self, target: Option<Fact<'l>>) {
        let pointee = self.hl.iter().find_map(|fact| match fact {
            Fact::Element { array, .. } => area(array),
            _ => None,
        });
        let depends_on = |fact| match fact {
            Fact::Variable(name) | Fact::Element { index: name, .. } => area(name),
            Fact::Field(_) => Some(AliasClass::Records),
            Fact::Pointee => pointee,
            Fact::Address(_) => None,
        };
        let written = target.and_then(depends_on);
        let survives = |&fact: &Fact<'l>| {
            matches!(fact, Fact::Address(_)) || written.is_some() && depends_on(fact) != written
        };
        self.hl.retain(survives);
        let still_points = self.hl.iter().any(|it| matches!(it, Fact::Element { .. }));
        self.a.retain(|fact| survives(fact) && (still_points || *fact != Fact::Pointee));
    }
}
