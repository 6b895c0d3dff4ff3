//! Notes what a text declares as it is parsed, so that a faulty declaration still has its name.

use super::Cursor;
use crate::{Definition, Name, Parsed, Sort, Span};

impl Cursor<'_> {
    /// As [`Self::name`], for the name that a declaration gives to a new thing.
    pub fn declare(&mut self, sort: Sort, description: &str) -> Parsed<Name> {
        self.name(description).inspect(|name| self.define(sort, name.clone()))
    }

    /// Notes a definition. What the rest of the statement defines is inside it, unless it is a
    /// parameter or a local variable.
    pub fn define(&mut self, sort: Sort, name: Name) {
        let parent = self.enclosing.map(|index| self.definitions[index].name.span);
        if !matches!(sort, Sort::Parameter | Sort::Local) {
            self.enclosing = Some(self.definitions.len());
        }
        self.definitions.push(Definition { extent: name.span, name, sort, parent });
    }

    /// Ends any definition that the statement at `start` made, and goes back to the `outer` one.
    pub(super) fn end_definition(&mut self, start: Span, outer: Option<usize>) {
        if let Some(own) = self.enclosing.filter(|_| self.enclosing != outer) {
            self.definitions[own].extent = self.since(start);
        }
        self.enclosing = outer;
    }
}
