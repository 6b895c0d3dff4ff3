//! Tidying jumps.

use std::collections::{HashMap, HashSet};

use zxkit_asm::isa::{Condition, Instruction, Mnemonic, Operand};

use crate::generate::code::{Label, Line, Number};

/// A `jp` to a label, or a `ret`, which has none.
#[derive(Clone, PartialEq)]
pub struct Exit {
    pub condition: Option<Condition>,
    pub target: Option<Label>,
}

impl Exit {
    pub fn of(line: &Line) -> Option<Self> {
        let Line::Instruction(Instruction { mnemonic, operands }) = line else { return None };
        let (condition, rest) = match &operands[..] {
            [Operand::Condition(condition), rest @ ..] => (Some(*condition), rest),
            all => (None, all),
        };
        match (mnemonic, rest) {
            (Mnemonic::Ret, []) => Some(Self { condition, target: None }),
            (Mnemonic::Jp, [Operand::Value(Number::Named(label))]) => {
                Some(Self { condition, target: Some(label.clone()) })
            }
            _ => None,
        }
    }

    fn unconditional(line: &Line) -> Option<Self> {
        Self::of(line).filter(|exit| exit.condition.is_none())
    }

    fn line(self) -> Line {
        let mnemonic = if self.target.is_some() { Mnemonic::Jp } else { Mnemonic::Ret };
        let target = self.target.map(|label| Operand::Value(Number::Named(label)));
        let operands = self.condition.map(Operand::Condition).into_iter().chain(target).collect();
        Line::Instruction(Instruction { mnemonic, operands })
    }
}

/// Removes local labels that nothing uses, and instructions that nothing reaches.
pub fn remove_dead_code(lines: &mut Vec<Line>) -> bool {
    let used: HashSet<_> = lines.iter().flat_map(Line::labels_used).cloned().collect();
    let (before, mut reachable) = (lines.len(), true);
    lines.retain(|line| match line {
        Line::Label(label) if label.is_local() && !used.contains(label) => false,
        Line::Label(_) | Line::Directive(..) => {
            reachable = true;
            true
        }
        Line::Instruction(_) => {
            let reached = reachable;
            reachable &= Exit::unconditional(line).is_none();
            reached
        }
        Line::Remark(_) | Line::Owner(_) => true,
    });
    lines.len() < before
}

pub fn simplify(lines: &mut Vec<Line>) -> bool {
    let labels = label_positions(lines);
    let is_work = |line: &Line| matches!(line, Line::Instruction(_) | Line::Directive(..));
    let work_from =
        |lines: &[Line], from: usize| (from..lines.len()).find(|&at| is_work(&lines[at]));
    let mut removed = HashSet::new();
    let mut changed = false;
    for at in 0..lines.len() {
        let Some(Exit { condition, target: Some(label) }) = Exit::of(&lines[at]) else { continue };
        let (Some(&label_at), false) = (labels.get(&label), removed.contains(&at)) else {
            continue;
        };
        let (landing, next) = (work_from(lines, label_at), work_from(lines, at + 1));
        if landing == next {
            removed.insert(at);
        } else if let (Some(condition), Some(next)) = (condition, next)
            && let Some(exit) = Exit::unconditional(&lines[next])
            && !lines[at..next].iter().any(|line| matches!(line, Line::Label(_)))
            && work_from(lines, next + 1) == landing
        {
            // A jump over an exit is that exit on the opposite condition.
            lines[at] = Exit { condition: Some(condition.opposite()), ..exit }.line();
            removed.insert(next);
        } else if let Some(onward) = landing.and_then(|it| Exit::unconditional(&lines[it]))
            && onward.target.as_ref().is_none_or(|it| labels.get(it) > Some(&label_at))
        {
            // Jumps are followed only forwards, since they may go round in a circle.
            lines[at] = Exit { condition, ..onward }.line();
        } else {
            continue;
        }
        changed = true;
    }
    let mut positions = 0..;
    lines.retain(|_| positions.next().is_some_and(|at| !removed.contains(&at)));
    changed
}

/// Turns `jp` into `jr` where it reaches. Shortening one jump puts no other out of reach.
pub fn shorten(lines: &mut [Line]) {
    const OUT_OF_REACH: usize = 1000;
    let labels = label_positions(lines);
    let mut addresses = vec![0];
    for line in lines.iter() {
        addresses.push(addresses[addresses.len() - 1] + line.bytes().unwrap_or(OUT_OF_REACH));
    }
    for (at, line) in lines.iter_mut().enumerate() {
        use Condition::{C, Nc, Nz, Z};
        if let Some(Exit { condition: None | Some(C | Nc | Z | Nz), target: Some(label) }) =
            Exit::of(line)
            && labels
                .get(&label)
                .is_some_and(|&to| addresses[to].abs_diff(addresses[at + 1]) <= 127)
            && let Line::Instruction(jump) = line
        {
            jump.mnemonic = Mnemonic::Jr;
        }
    }
}

fn label_positions(lines: &[Line]) -> HashMap<Label, usize> {
    let label = |(at, line): (usize, &Line)| match line {
        Line::Label(label) => Some((label.clone(), at)),
        _ => None,
    };
    lines.iter().enumerate().filter_map(label).collect()
}
