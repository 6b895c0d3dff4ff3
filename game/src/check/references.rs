//! Notes which definition each name means, as the checker resolves it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use zxkit_patterns::Template;
use zxkit_source::{Analysis, Name, Parsed, Reference, Sources, Span};

use super::Checker;

/// The definitions that each use means. Every table of names shares the one list, so that looking a
/// name up needs no `&mut`.
#[derive(Clone, Default)]
pub struct References(Rc<RefCell<BTreeMap<Span, BTreeSet<Span>>>>);

impl References {
    /// It does no harm to add one twice.
    pub fn add(&self, name: &Name, definition: Span) {
        self.0.borrow_mut().entry(name.span).or_default().insert(definition);
    }

    pub fn copy_to(&self, analysis: &mut Analysis, sources: &Sources) {
        let all = self.0.borrow();
        // A name from a Tiled map has the span of the map's name, which is in quotation marks.
        for (&span, meant) in all.iter().filter(|it| !sources.slice(*it.0).starts_with('"')) {
            for &definition in meant {
                // In `choose target where ...`, a later `target` means the first, itself a use.
                let further =
                    all.get(&definition).filter(|_| analysis.definition(definition).is_none());
                for &definition in further.into_iter().flatten().chain([&definition]) {
                    analysis.refer(Reference { span, definition });
                }
            }
        }
    }
}

impl Checker<'_> {
    /// Notes that `name` means what is declared as `declared`.
    pub(super) fn refer(&self, name: &Name, declared: &Name) {
        self.references.add(name, declared.span);
    }

    pub(super) fn find_template(&self, name: &Name) -> Parsed<&Template> {
        if let Some(definition) = self.templates.definition(name) {
            self.references.add(name, definition);
        }
        self.templates.find(name)
    }
}
