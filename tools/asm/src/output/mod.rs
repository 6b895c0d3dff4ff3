//! An assembled program, and the files that describe it.

mod flat;
mod listing;

use std::collections::BTreeMap;

use zxkit_source::Sources;

use crate::assembler::{Item, Program};

/// An assembled program.
pub struct Assembly {
    pub(crate) origin: u16,
    pub(crate) bytes: Vec<u8>,
    pub(crate) entry: Option<u16>,
    pub(crate) symbols: BTreeMap<String, i32>,
    pub(crate) program: Program,
}

impl Assembly {
    /// The address of the first byte.
    pub fn origin(&self) -> u16 {
        self.origin
    }

    /// From the lowest address to the highest, with zeros in the gaps.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Where the program starts: at what `end` names, or else at `start`, or else at its origin.
    pub fn entry(&self) -> u16 {
        self.entry.or(self.symbol("start")).unwrap_or(self.origin)
    }

    /// The value of a label or a constant. A local label's full name is `routine.local`.
    pub fn symbol(&self, name: &str) -> Option<u16> {
        self.symbols.get(name).map(|&value| value as u16)
    }

    /// Every label and constant, in the order of their names.
    pub fn symbols(&self) -> impl Iterator<Item = (&str, u16)> {
        self.symbols.iter().map(|(name, &value)| (name.as_str(), value as u16))
    }

    /// A line `name EQU $1234` for each symbol.
    pub fn symbol_file(&self) -> String {
        self.symbols().map(|(name, value)| format!("{name} EQU ${value:04X}\n")).collect()
    }

    /// Each line with its address, bytes and T-states.
    pub fn listing(&self, sources: &Sources) -> String {
        listing::listing(self, sources)
    }

    /// The program as one commented file with no macros, conditions, includes or local labels,
    /// which pasmo too assembles to the same bytes.
    pub fn flat_source(&self, sources: &Sources) -> String {
        flat::flat_source(self, sources)
    }

    fn bytes_of(&self, item: &Item) -> &[u8] {
        match item.kind.size() {
            0 => &[],
            size => &self.bytes[item.address as usize - usize::from(self.origin)..][..size],
        }
    }
}
