//! The assembly's labels, as scripts name them.

use std::collections::{BTreeSet, HashMap};

use zxkit_source::{Name, Parsed};

use super::noun;
use crate::check::declare::Member;
use crate::check::script::{Scope, Typed};
use crate::check::{Checker, fail};
use crate::model::{Actor, Location, Role, Slot};
use crate::runtime::{self, SymbolKind};
use crate::syntax::assembly::Label;
use crate::syntax::expression::{Expression, Term};

const VARIABLE: &str = "variable or constant of the runtime's";

/// Letter case counts only where two labels differ in nothing else.
fn best_spelling<'l>(name: &Name, labels: impl Iterator<Item = &'l str>) -> Option<&'l str> {
    labels.filter(|it| name.is(it)).max_by_key(|&it| it == name.text)
}

impl<'p> Checker<'p> {
    /// What starts each line of the game's `.asm` files, by its spelling in lower case.
    fn own_labels(&self) -> &HashMap<String, BTreeSet<&'p str>> {
        self.known.own_labels.get_or_init(|| {
            let (mut labels, sources) = (HashMap::<_, BTreeSet<_>>::new(), self.sources);
            let lines =
                self.program.assembly_files.iter().flat_map(|&it| sources.slice(it).lines());
            for label in lines.filter_map(|line| line.split([' ', '\t', ':']).next()) {
                labels.entry(label.to_ascii_lowercase()).or_default().insert(label);
            }
            labels
        })
    }
}

impl Scope<'_, '_> {
    /// A label of the game's own comes before one that the runtime exports. Only the assembler can
    /// tell whether the game's files have a label, so an unknown one is left to that.
    pub(super) fn location_of(
        &mut self,
        label: &Name,
        what: &str,
        kinds: &[SymbolKind],
    ) -> Parsed<Location> {
        let program = self.checker.program;
        let has_files = !program.assembly_files.is_empty() && !program.is_library(label.span);
        let spellings = self.checker.own_labels().get(&label.key()).filter(|_| has_files);
        let own = best_spelling(label, spellings.into_iter().flatten().copied());
        let exports = || {
            runtime::symbols().iter().filter(|it| kinds.contains(&it.kind())).map(|it| it.name())
        };
        let location = match (own, best_spelling(label, exports()).and_then(runtime::find)) {
            (None, Some(symbol)) => symbol.into(),
            _ if has_files => Location::Assembly(own.unwrap_or(&label.text).to_owned()),
            _ => return Err(label.unknown(what, exports())),
        };
        if !program.is_library(label.span) && self.checker.known.named_labels.insert(label.span) {
            self.checker
                .game
                .assembly_names
                .push(Name { text: location.label().to_owned(), ..*label });
        }
        Ok(location)
    }

    /// What an `asm var` or an `asm const` with this name stands for. With an `owner` it must be a
    /// field of the records, and without one it must not.
    pub(in crate::check::script) fn label_called(
        &mut self,
        name: &Name,
        owner: Option<&Actor>,
    ) -> Option<Parsed<Member>> {
        let label = self.checker.program.label_called(name)?;
        let location = self.location_of(
            &label.label,
            VARIABLE,
            &[SymbolKind::Memory, SymbolKind::Constant, SymbolKind::Field],
        );
        let is_field =
            matches!(location, Ok(Location::Runtime(it)) if it.kind() == SymbolKind::Field);
        (is_field == owner.is_some()).then(|| self.label(name, label, owner))
    }

    /// `outline.gap` and the like, unless the author has given the first name another meaning.
    pub(in crate::check::script) fn label_in_group(
        &mut self,
        group: &Expression,
        name: &Name,
    ) -> Option<Parsed<Member>> {
        let Term::Name(group) = &group.term else { return None };
        let is_in = |it: &&Label| it.group.as_ref().is_some_and(|it| it.is(&group.text));
        let labels: Vec<_> = self.checker.program.labels_at(group.span).filter(is_in).collect();
        let known = &self.checker.known;
        if labels.is_empty()
            || known.kinds.get(group).or(known.rooms.get(group)).is_some()
            || self.is_variable(group)
        {
            return None;
        }
        Some(match labels.iter().find(|it| it.name.is(&name.text)) {
            Some(label) => self.label(name, label, None),
            None => {
                let parts = labels.iter().map(|it| it.name.text.as_str());
                Err(name.unknown(&format!("part of {}", noun(group)), parts))
            }
        })
    }

    fn label(&mut self, name: &Name, label: &Label, owner: Option<&Actor>) -> Parsed<Member> {
        self.checker.refer(name, &label.name);
        let kinds: &[_] = if owner.is_some() {
            &[SymbolKind::Field]
        } else {
            &[SymbolKind::Memory, SymbolKind::Constant]
        };
        let location = self.location_of(&label.label, VARIABLE, kinds)?;
        if let Location::Runtime(symbol) = location
            && symbol.kind() == SymbolKind::Constant
        {
            return match runtime::value(symbol).filter(|_| label.is_constant) {
                Some(value) => Ok(Member::Fixed(Typed::Number(value.into()))),
                None => fail(
                    "this is no variable, and no plain number for an `asm const`",
                    label.label.span,
                ),
            };
        }
        let mut slot = Slot::global(location, self.checker.type_named(label.of_type.as_ref())?);
        if let Some(owner) = owner {
            match owner.kind() {
                None if !self.is_spawned(owner) => return Self::of_unknown_kind(name.span),
                Some(kind) if self.kind(kind).role == Role::Bullet => {
                    return fail("a bullet has no such field", name.span);
                }
                _ => slot = slot.of(owner.clone()),
            }
        } else if !label.is_constant
            && self.checker.known.outputs.insert(label.name.span, slot.location.clone()).is_none()
        {
            self.checker.note_referrer(&slot, label.length.unwrap_or(1), true);
        }
        Ok(match (label.length, label.is_constant) {
            (Some(length), is_constant) => Member::Array { first: slot, length, is_constant },
            (None, true) => Member::Fixed(Typed::read(slot)),
            (None, false) => Member::Variable(slot),
        })
    }
}
