//! The names of one sort of thing.

use std::collections::HashMap;

use zxkit_source::{Name, Parsed};

use super::Checker;
use super::references::References;

/// In the order of their declarations.
#[derive(Clone, Default)]
pub struct Names {
    what: &'static str,
    in_order: Vec<Name>,
    by_key: HashMap<String, usize>,
    references: References,
}

impl Names {
    /// Only asks. For a name that is then taken to mean this thing, use [`Self::resolve`].
    pub fn get(&self, name: &Name) -> Option<usize> {
        self.by_key.get(&name.key()).copied()
    }

    /// As [`Self::get`], and notes the reference.
    pub fn resolve(&self, name: &Name) -> Option<usize> {
        self.get(name).inspect(|&index| self.references.add(name, self.in_order[index].span))
    }

    pub fn find(&self, name: &Name) -> Parsed<usize> {
        self.resolve(name).ok_or_else(|| name.unknown(self.what, self.texts()))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.in_order.iter().map(|name| name.text.as_str())
    }

    pub fn all(&self) -> &[Name] {
        &self.in_order
    }

    /// As [`Self::include`], for a declaration that may override or add to an earlier one.
    pub fn declare(&mut self, name: &Name) -> usize {
        self.resolve(name).unwrap_or_else(|| self.include(name))
    }

    /// Gives the name's index, and adds it if it is new.
    pub fn include(&mut self, name: &Name) -> usize {
        *self.by_key.entry(name.key()).or_insert_with(|| {
            self.in_order.push(name.clone());
            self.in_order.len() - 1
        })
    }
}

impl Checker<'_> {
    /// Reports any that is there twice, and keeps its place.
    pub(super) fn names<'n>(
        &mut self,
        what: &'static str,
        names: impl IntoIterator<Item = &'n Name>,
    ) -> Names {
        let mut known = Names { what, references: self.references.clone(), ..Names::default() };
        for (index, name) in names.into_iter().enumerate() {
            let first = known.include(name);
            if first != index {
                self.note(name.taken(what, known.in_order[first].span));
                known.in_order.push(name.clone());
            }
        }
        known
    }
}
