//! The checker: from what was written to a [`Game`], or to every mistake that it can see.

mod actors;
mod expression;
mod room;
mod scenery;
mod script;
mod tests;

use std::collections::HashMap;

use zxkit_patterns::Templates;
use zxkit_source::{Diagnostic, Name, Parsed, Span};

use crate::model::{Game, Kind, Path};
use crate::syntax::Program;

pub fn check(
    program: Program,
    templates: Templates,
    default_title: &str,
) -> Result<Game, Vec<Diagnostic>> {
    let mut checker = Checker { templates, ..Checker::default() };
    checker.kind_names = checker.names("actor", program.actors.iter().map(|it| &it.name));

    let settings = checker.settings(&program.headings, default_title);
    let tiles = checker.tiles(&program.tiles, settings.colours);
    // Scripts ask about other kinds' states and numbers, so those come first.
    program.actors.iter().for_each(|actor| checker.declare_kind(actor));
    let room = checker.room(&program.rooms, &tiles);
    program.actors.iter().enumerate().for_each(|(kind, actor)| checker.define_kind(kind, actor));
    let tests = checker.tests(&program.tests);

    if !checker.errors.is_empty() {
        checker.errors.sort_by_key(Diagnostic::span);
        checker.errors.truncate(MAX_ERRORS);
        return Err(checker.errors);
    }
    Ok(Game {
        title: settings.title,
        frames_a_tick: settings.frames_a_tick,
        border: settings.border,
        seed: settings.seed,
        tiles: tiles.tiles,
        kinds: checker.kinds,
        paths: checker.paths,
        room,
        tests,
    })
}

const MAX_ERRORS: usize = 50;

#[derive(Default)]
struct Checker {
    templates: Templates,
    paths: Vec<Path>,
    kind_names: Names,
    kinds: Vec<Kind>,
    /// For each kind.
    state_names: Vec<Names>,
    errors: Vec<Diagnostic>,
}

impl Checker {
    /// Records a mistake and carries on.
    fn report<T>(&mut self, outcome: Parsed<T>) -> Option<T> {
        outcome.map_err(|error| self.errors.push(error)).ok()
    }

    fn error(&mut self, message: impl Into<String>, span: Span) {
        self.errors.push(Diagnostic::error(message).at(span));
    }

    fn names<'n>(&mut self, what: &'static str, names: impl Iterator<Item = &'n Name>) -> Names {
        let mut known = Names { what, ..Names::default() };
        for (index, name) in names.enumerate() {
            let first = *known.by_key.entry(name.key()).or_insert(index);
            if first != index {
                self.errors.push(name.taken(what, known.in_order[first].span));
            }
            known.in_order.push(name.clone());
        }
        known
    }

    /// Reports each setting that repeats an earlier one of its sort.
    fn refuse_repeats<'s, T: 's>(
        &mut self,
        settings: impl IntoIterator<Item = &'s zxkit_source::Spanned<T>>,
    ) {
        let mut seen = HashMap::new();
        for setting in settings {
            let first = *seen.entry(std::mem::discriminant(&setting.value)).or_insert(setting.span);
            if first != setting.span {
                let error = Diagnostic::error("this is set twice").at(setting.span);
                self.errors.push(error.related(first, "first here"));
            }
        }
    }
}

/// The names of one sort of thing, in the order of their declarations.
#[derive(Default)]
struct Names {
    what: &'static str,
    in_order: Vec<Name>,
    by_key: HashMap<String, usize>,
}

impl Names {
    fn find(&self, name: &Name) -> Parsed<usize> {
        let found = self.by_key.get(&name.key()).copied();
        found.ok_or_else(|| name.unknown(self.what, self.texts()))
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.in_order.iter().map(|name| name.text.as_str())
    }
}
