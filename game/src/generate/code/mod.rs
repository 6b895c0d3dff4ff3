//! Generated code, as typed instructions.

#[macro_use]
mod label;
mod line;
mod number;
pub mod operands;

use std::collections::BTreeSet;
use std::fmt::Write;

use zxkit_asm::isa::{Instruction, Mnemonic, Operand, Register};

use super::{Owner, peephole};
use crate::runtime::{Macro, Name, Symbol, rt};
pub use label::Label;
use line::Directive;
pub use line::{Arguments, Line, suffix};
pub use number::{Number, Operator, flags, high, low, word_of};

/// Adds instructions to a [`Code`], as in `z80!(code; Ld A, 5; Call Nz, rt::multiply)`.
macro_rules! z80 {
    ($code:expr; $($mnemonic:ident $($operand:expr),*);+) => {{
        #[allow(unused_imports)]
        use $crate::generate::code::operands::*;
        $($code.push(zxkit_asm::isa::Mnemonic::$mnemonic, vec![$($operand.into_operand()),*]);)+
    }};
}

const INDENT: &str = "        ";
const BYTES_A_LINE: usize = 16;
const WORDS_A_LINE: usize = 4;

#[derive(Clone, Default)]
pub struct Code {
    lines: Vec<Line>,
    local_labels: usize,
    owner: Owner,
}

impl Code {
    pub fn push(&mut self, mnemonic: Mnemonic, operands: Vec<Operand<Number>>) {
        self.lines.push(Line::Instruction(Instruction { mnemonic, operands }));
    }

    pub fn append(&mut self, other: Code) {
        self.lines.extend(other.lines);
    }

    /// Sets aside what has been written, so that what follows can be put elsewhere.
    pub fn divert(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.lines)
    }

    /// Goes back to what was set aside, and gives what has been written since.
    pub fn undivert(&mut self, lines: Vec<Line>) -> Self {
        Self { lines: std::mem::replace(&mut self.lines, lines), ..Self::default() }
    }

    pub fn label(&mut self, label: impl Into<Label>) {
        self.lines.push(Line::Label(label.into()));
    }

    /// A label that is new, and private to the present routine.
    pub fn local(&mut self, purpose: &str) -> Label {
        self.local_labels += 1;
        Label::Local(format!(".{purpose}_{}", self.local_labels))
    }

    pub fn owner(&self) -> Owner {
        self.owner
    }

    pub fn set_owner(&mut self, owner: Owner) {
        self.owner = owner;
        self.lines.push(Line::Owner(owner));
    }

    pub fn heading(&mut self, text: &str) {
        self.lines.push(Line::Remark(format!("\n; ---- {text} ----")));
    }

    /// Starts a routine or a table.
    pub fn routine(&mut self, label: impl Into<Label>, summary: &str) {
        self.lines.push(Line::Remark(format!("\n; {}", one_line(summary))));
        self.label(label);
        self.local_labels = 0;
    }

    pub fn comment(&mut self, text: &str) {
        self.lines.push(Line::Remark(format!("{INDENT}; {}", one_line(text))));
    }

    /// Calls one of the runtime's macros.
    pub fn expand<const N: usize>(&mut self, name: Macro<N>, arguments: Arguments<N>) {
        self.expand_sized(name, arguments, None);
    }

    /// As [`Self::expand`], with the macro's size if that must be known before it is assembled.
    pub fn expand_sized<const N: usize>(
        &mut self,
        name: Macro<N>,
        arguments: Arguments<N>,
        bytes: Option<usize>,
    ) {
        let arguments = arguments.iter().map(|it| it.to_argument()).collect();
        self.lines.push(Line::Directive(Directive::Macro(name.into(), arguments), bytes));
    }

    /// Links a symbol that this code does not name, for the sake of its module's hooks.
    pub fn require(&mut self, symbol: Symbol) {
        self.lines.push(Line::Directive(Directive::Require(symbol), Some(0)));
    }

    pub fn constant(&mut self, name: impl Into<Label>, value: impl Into<Number>) {
        self.lines.push(Line::Remark(format!("{} equ {}", name.into(), value.into())));
    }

    /// Advances the beam's clock by the least time that the code after it can take. It uses A.
    pub fn spend(&mut self, t_states: usize) {
        const MOST: usize = 20_000;
        self.expand(rt::spend, &[&t_states.min(MOST)]);
    }

    /// Jumps unless the pair whose low and high halves are these holds `address`. It uses A.
    pub fn jump_unless_at(
        &mut self,
        pair: [Register; 2],
        address: impl Into<Number>,
        target: &Label,
    ) {
        let address = address.into();
        z80!(self;
            Ld A, pair[0]; Cp low(&address); Jp Nz, target;
            Ld A, pair[1]; Cp high(&address); Jp Nz, target);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.named_bytes(bytes.iter().map(|&byte| Number::Bits(byte)));
    }

    pub fn named_bytes(&mut self, bytes: impl IntoIterator<Item = impl Into<Number>>) {
        let bytes: Vec<_> = bytes.into_iter().map(Into::into).collect();
        for bytes in bytes.chunks(BYTES_A_LINE) {
            self.lines.push(Line::Directive(Directive::Bytes(bytes.to_vec()), Some(bytes.len())));
        }
    }

    /// A byte that has the named bits that are wanted.
    pub fn flags<const N: usize>(&mut self, bits: [(Symbol, bool); N]) {
        self.named_bytes([flags(bits)]);
    }

    pub fn words(&mut self, words: impl IntoIterator<Item = impl Into<Number>>) {
        let words: Vec<_> = words.into_iter().map(Into::into).collect();
        for words in words.chunks(WORDS_A_LINE) {
            self.lines
                .push(Line::Directive(Directive::Words(words.to_vec()), Some(2 * words.len())));
        }
    }

    /// So many zeros.
    pub fn space(&mut self, bytes: impl Into<Number>) {
        self.lines.push(Line::Directive(Directive::Space(bytes.into()), None));
    }

    /// The labels that it defines.
    pub fn labels(&self) -> Vec<Label> {
        let label =
            |line: &Line| if let Line::Label(label) = line { Some(label.clone()) } else { None };
        self.lines.iter().filter_map(label).collect()
    }

    /// Those of them that other routines can use.
    pub fn global_labels(&self) -> impl Iterator<Item = &Label> {
        self.lines.iter().filter_map(|line| match line {
            Line::Label(label) if !label.is_local() => Some(label),
            _ => None,
        })
    }

    /// Gives its global labels more names. Each list has one for each, in order.
    pub fn add_aliases(&mut self, lists: &[Vec<Label>]) {
        let mut lists: Vec<_> = lists.iter().map(|it| it.iter().cloned()).collect();
        for line in std::mem::take(&mut self.lines) {
            if matches!(&line, Line::Label(label) if !label.is_local()) {
                self.lines.extend(lists.iter_mut().filter_map(Iterator::next).map(Line::Label));
            }
            self.lines.push(line);
        }
    }

    pub fn change_owners(&mut self, change: impl Fn(Owner) -> Owner) {
        for line in &mut self.lines {
            if let Line::Owner(owner) = line {
                *owner = change(*owner);
            }
        }
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn labels_used(&self) -> impl Iterator<Item = &Label> {
        self.lines.iter().flat_map(Line::labels_used)
    }

    /// What it needs of the runtime.
    pub fn needs(&self) -> BTreeSet<Name> {
        self.lines.iter().flat_map(Line::needs).collect()
    }

    /// The most words that it has on the stack. No push of generated code has two pops.
    pub fn most_pushes(&self) -> usize {
        let depths = self.instructions().scan(0_usize, |depth, instruction| {
            match instruction.mnemonic {
                Mnemonic::Push => *depth += 1,
                Mnemonic::Pop => *depth = depth.saturating_sub(1),
                _ => {}
            }
            Some(*depth)
        });
        depths.max().unwrap_or(0)
    }

    /// Is [`Self::known_bytes`] its whole size?
    pub fn has_known_size(&self) -> bool {
        self.lines.iter().all(|line| line.bytes().is_some())
    }

    /// Has it nothing that could be run?
    pub fn is_data(&self) -> bool {
        let may_run = |line: &Line| {
            matches!(line, Line::Instruction(_) | Line::Directive(Directive::Macro(..), _))
        };
        !self.lines.iter().any(may_run)
    }

    /// The size of all but the macros' calls.
    pub fn known_bytes(&self) -> usize {
        self.lines.iter().filter_map(Line::bytes).sum()
    }

    /// The least time that code without jumps can take.
    pub fn least_t_states(&self) -> usize {
        self.instructions()
            .filter_map(Instruction::cost)
            .map(|cost| usize::from(cost.least_t_states))
            .sum()
    }

    /// The instructions that are sure to have just run, the last first.
    pub fn latest(&self) -> impl Iterator<Item = (Mnemonic, &[Operand<Number>])> {
        let lines = self.lines.iter().rev();
        let work = lines.filter(|line| !matches!(line, Line::Remark(_) | Line::Owner(_)));
        work.map_while(|line| match line {
            Line::Instruction(it) => Some((it.mnemonic, &it.operands[..])),
            _ => None,
        })
    }

    pub fn improved(self) -> Self {
        Self { lines: peephole::improve(self.lines), ..self }
    }

    pub fn text(&self) -> String {
        self.text_and_owners().0
    }

    /// Each owner comes with the place in the text where its code starts.
    pub fn text_and_owners(&self) -> (String, Vec<(usize, Owner)>) {
        let (mut text, mut owners) = (String::new(), vec![(0, Owner::default())]);
        for line in &self.lines {
            match line {
                Line::Label(label) => _ = writeln!(text, "{label}:"),
                Line::Instruction(instruction) => _ = writeln!(text, "{INDENT}{instruction}"),
                Line::Remark(remark) => _ = writeln!(text, "{remark}"),
                Line::Directive(directive, _) => {
                    text.extend(directive.text().map(|it| format!("{INDENT}{it}\n")))
                }
                Line::Owner(owner) => owners.push((text.len(), *owner)),
            }
        }
        (text, owners)
    }

    fn instructions(&self) -> impl Iterator<Item = &Instruction<Number>> {
        self.lines.iter().filter_map(|line| match line {
            Line::Instruction(instruction) => Some(instruction),
            _ => None,
        })
    }
}

/// Keeps an author's text inside the comment that quotes it.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
