//! What an author's assembly uses of the runtime.
//!
//! Only the assembler knows which names such a text defines, as it has includes, macros, modules and
//! two dialects. So a name is linked when the assembler fails at it, and the text is tried again.
//! An author's own label thus links nothing, whatever it is called.

use std::collections::BTreeMap;

use zxkit_source::{Diagnostic, FileId, Name, Sources, Span};

use crate::runtime::{self, Linked, Symbol};

#[derive(Default)]
pub struct RuntimeUses {
    /// Each with a place that uses it, or with none if it has turned out to be the author's own.
    symbols: BTreeMap<Symbol, Option<Span>>,
}

impl RuntimeUses {
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.uses().map(|it| it.0)
    }

    fn uses(&self) -> impl Iterator<Item = (Symbol, Span)> {
        self.symbols.iter().filter_map(|(&symbol, &span)| Some((symbol, span?)))
    }

    /// Gives whether the errors show anything new to link, or to leave out.
    pub fn learn(
        &mut self,
        errors: &mut [Diagnostic],
        generated: FileId,
        sources: &Sources,
    ) -> bool {
        let before = self.symbols.clone();
        for error in errors {
            let (ours, authors): (Vec<_>, Vec<_>) =
                error.spans_mut().map(|span| *span).partition(|span| span.file() == generated);
            let [span] = authors[..] else { continue };
            let Some(symbol) = runtime::find(sources.slice(span)) else { continue };
            let is_defined_twice = ours.iter().any(|&it| sources.slice(it) == symbol.name());
            match is_defined_twice {
                true => _ = self.symbols.entry(symbol).and_modify(|used| *used = None),
                false => _ = self.symbols.entry(symbol).or_insert(Some(span)),
            }
        }
        self.symbols != before
    }

    /// The compiler makes some tables only for a game that has a feature. An error that one is
    /// missing is moved to the author's use of the routine that needs it.
    /// `named` are the labels that the author's scripts name.
    pub fn explain(
        &self,
        errors: &mut Vec<Diagnostic>,
        generated: FileId,
        named: &[Name],
        sources: &Sources,
    ) {
        let named = named.iter().filter_map(|it| Some((runtime::find(&it.text)?, it.span)));
        let uses = || self.uses().chain(named.clone());
        let explained = |error: &Diagnostic| {
            let missing = error.span().filter(|span| span.file() == generated)?;
            let missing = runtime::find(sources.slice(missing))?;
            let needs_it = |&(symbol, _): &(Symbol, Span)| {
                let mut linked = Linked::core();
                linked.require([symbol]);
                linked.uses(missing)
            };
            let (symbol, span) = uses().find(needs_it).or(self.uses().next())?;
            let message = format!("`{symbol}` is part of a feature that this game does not use");
            Some(Diagnostic::error(message).at(span).hint(format!("it needs `{missing}`")))
        };
        if let Some(error) = errors.iter().find_map(explained) {
            *errors = vec![error];
        }
    }
}
