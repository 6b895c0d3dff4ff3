//! An assembled program, and the files that describe it.

mod flat;
mod listing;
mod memory;
mod save;
mod symbol_file;

use std::collections::BTreeMap;

use zxkit_formats::Address;
use zxkit_source::{Diagnostic, Sources, Span};

use crate::assembler::program::{Item, ItemKind, Program};
use crate::assembler::warnings::Warnings;
pub use memory::Memory;
pub use save::{Save, Saved};

/// An assembled program. A method that takes [`Sources`] needs those that it was assembled from.
pub struct Assembly {
    origin: u16,
    bytes: Vec<u8>,
    /// Boxed, as an assembly is passed about on small stacks.
    program: Box<Program>,
    made: Products,
}

/// What comes of a program's items.
pub(crate) struct Products {
    pub memory: Memory,
    /// The bytes of each item in turn.
    pub code: Vec<u8>,
    pub entry: Option<u16>,
    pub symbols: BTreeMap<String, i32>,
    /// Those of the symbols that have a bank.
    pub banked: BTreeMap<String, Address>,
    pub saves: Vec<Save>,
    pub messages: Vec<String>,
    pub warnings: Warnings,
}

impl Products {
    pub fn new(memory: Memory) -> Self {
        let (code, entry, symbols, banked, saves, messages, warnings) = Default::default();
        Self { memory, code, entry, symbols, banked, saves, messages, warnings }
    }

    pub fn entry(&self) -> u16 {
        let start = || self.symbols.get("start").map(|&value| value as u16);
        self.entry.or_else(start).unwrap_or_else(|| self.memory.extent().start as u16)
    }
}

impl Assembly {
    pub(crate) fn new(program: Program, made: Products) -> Self {
        let (origin, bytes) = made.memory.program();
        Self { origin, bytes, program: Box::new(program), made }
    }

    /// The address of the first byte.
    pub fn origin(&self) -> u16 {
        self.origin
    }

    /// From the lowest address to the highest, with zeros in the gaps. A 128K's other pages are
    /// only in [`Self::memory`].
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Where the program starts: at what `end` names, or else at `start`, or else at its origin.
    pub fn entry(&self) -> u16 {
        self.made.entry()
    }

    /// The bytes in their places, with a 128K's pages.
    pub fn memory(&self) -> &Memory {
        &self.made.memory
    }

    /// The files that the source asks for, in order. The assembler itself writes none.
    pub fn saves(&self) -> &[Save] {
        &self.made.saves
    }

    /// What each `display` says.
    pub fn messages(&self) -> &[String] {
        &self.made.messages
    }

    /// What `.warning` says, and where a value was cut, code overwrites other code, or sjasmplus
    /// would give other bytes.
    pub fn warnings(&self) -> &[Diagnostic] {
        self.made.warnings.as_slice()
    }

    /// The low 16 bits of a label or a constant. Letter case matters, and a local label's full name
    /// is `routine.local`.
    pub fn symbol(&self, name: &str) -> Option<u16> {
        self.made.symbols.get(name).map(|&value| value as u16)
    }

    /// Every label and constant, in the order of their names.
    pub fn symbols(&self) -> impl Iterator<Item = (&str, u16)> {
        self.made.symbols.iter().map(|(name, &value)| (name.as_str(), value as u16))
    }

    /// The same as addresses. A label has a bank if the source pages its quarter of memory.
    pub fn addresses(&self) -> impl Iterator<Item = (&str, Address)> {
        let address =
            |name, value: u16| self.made.banked.get(name).copied().unwrap_or(value.into());
        self.symbols().map(move |(name, value)| (name, address(name, value)))
    }

    /// The address at which each instruction is put, and its bytes.
    pub fn instructions(&self) -> impl Iterator<Item = (u16, &[u8])> {
        self.instruction_items().map(|item| (item.address as u16, self.bytes_of(item)))
    }

    /// The same with its bank, and then the address at which it runs.
    pub fn stored_instructions(&self) -> impl Iterator<Item = (Address, u16, &[u8])> {
        self.instruction_items().map(|item| {
            (Address::new(item.address as u16, item.bank), item.runs_at as u16, self.bytes_of(item))
        })
    }

    /// The address at which each instruction runs, which `disp` changes, and where it was written.
    pub fn lines(&self) -> impl Iterator<Item = (Address, Span)> {
        self.instruction_items().map(|item| (item.place(), item.span))
    }

    /// Each comment that has a line to itself, with the address of what follows it.
    pub fn remarks(&self) -> impl Iterator<Item = (u16, Span)> {
        let remarks = self.program.items.iter().filter(|it| matches!(it.kind, ItemKind::Remark));
        remarks.filter_map(|item| Some((item.address as u16, item.comment?)))
    }

    /// Those comments and the instructions, in order. Each has the address at which its bytes are
    /// put, with a bank only if that is not paged in at first, and whether it is an instruction.
    pub fn remarks_and_lines(&self) -> impl Iterator<Item = (Address, Span, bool)> {
        self.program.items.iter().filter_map(|item| {
            let value = item.address as u16;
            let address = Address::new(value, Address::new(value, item.bank).other_bank());
            match item.kind {
                ItemKind::Remark => Some((address, item.comment?, false)),
                ItemKind::Instruction(_) => Some((address, item.span, true)),
                _ => None,
            }
        })
    }

    /// Each line with its address, bytes and T-states.
    pub fn listing(&self, sources: &Sources) -> String {
        listing::listing(self, sources)
    }

    /// The program as one commented file with no macros, conditions, includes or local labels,
    /// which pasmo too assembles to the same bytes. One for a 128K keeps `page` and `disp`, which
    /// pasmo lacks.
    pub fn flat_source(&self, sources: &Sources) -> String {
        flat::flat_source(self, sources)
    }

    fn instruction_items(&self) -> impl Iterator<Item = &Item> {
        self.program.items.iter().filter(|item| matches!(item.kind, ItemKind::Instruction(_)))
    }

    pub(crate) fn program(&self) -> &Program {
        &self.program
    }

    pub(crate) fn warn(&mut self, warning: Diagnostic) {
        self.made.warnings.add(warning);
    }

    pub(crate) fn bytes_of(&self, item: &Item) -> &[u8] {
        &self.made.code[item.code.clone()]
    }
}
