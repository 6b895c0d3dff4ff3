//! Labels, constants and variables.

mod evaluate;
mod foresight;
pub mod predefined;
mod scope;

use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use zxkit_source::{Parsed, Span};

use super::error_at;
use super::expression::{Expression, Term};
use super::reading::{Difference, Reading};
use super::text::refuse_long_name;
pub use foresight::Foresight;
use scope::Meanings;
pub use scope::{Name, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolId(usize);

#[derive(Default)]
struct Symbol {
    name: String,
    meaning: Meaning,
    /// What it stands for if it is never defined.
    fallback: Option<SymbolId>,
    /// The first `_name` in a program is listed under that plain name.
    listed_as: Option<SymbolId>,
    is_used: bool,
    /// A use of it has taken the value of a variable from outside its module.
    was_passed_over: bool,
    value: OnceLock<i32>,
}

#[derive(Default)]
enum Meaning {
    #[default]
    Undefined,
    Constant(Span, Expression),
    /// `=` can set it again. A use takes the value that it has at that point.
    Variable {
        value: i32,
        is_set_once: bool,
    },
    /// A `_name`, seen from beyond the stretches of text that define it.
    Nearby {
        only: Option<SymbolId>,
    },
}

#[derive(Default)]
pub struct Symbols {
    pub scope: Scope,
    pub foresight: Foresight,
    pub reading: Reading,
    symbols: Vec<Symbol>,
    by_name: HashMap<String, SymbolId>,
    /// How often each numbered label has been defined.
    numbered: HashMap<u32, u32>,
    /// How many of the symbols are the prelude's.
    prelude: usize,
    /// Those that `exist` did not find.
    missed: Vec<SymbolId>,
}

impl Symbols {
    pub fn name(&self, id: SymbolId) -> &str {
        &self.symbols[self.symbols[id.0].listed_as.unwrap_or(id).0].name
    }

    pub fn definition(&self, id: SymbolId) -> Option<&Expression> {
        match &self.symbols[id.0].meaning {
            Meaning::Constant(_, expression) => Some(expression),
            _ => None,
        }
    }

    /// The symbol that gives `id` its value.
    pub fn resolve(&self, id: SymbolId) -> SymbolId {
        match self.symbols[id.0] {
            Symbol { meaning: Meaning::Undefined, fallback: Some(next), .. }
            | Symbol { meaning: Meaning::Nearby { only: Some(next) }, .. } => self.resolve(next),
            _ => id,
        }
    }

    /// The variables that are as good as constants.
    pub fn variables_set_once(&self) -> impl Iterator<Item = (&str, i32)> {
        self.symbols.iter().filter_map(|symbol| match symbol.meaning {
            Meaning::Variable { value, is_set_once: true } if !symbol.name.contains('@') => {
                Some((symbol.name.as_str(), value))
            }
            _ => None,
        })
    }

    pub fn is_defined(&mut self, name: Name) -> bool {
        let id = self.look_up(name);
        self.has_meaning(id)
    }

    fn has_meaning(&self, id: SymbolId) -> bool {
        !matches!(self.symbols[self.resolve(id).0].meaning, Meaning::Undefined)
    }

    /// Sjasmplus's `exist` also knows what an earlier pass found.
    pub fn exists(&mut self, name: Name) -> bool {
        let id = self.look_up(name);
        self.has_meaning(id) || {
            self.missed.push(id);
            self.reading.is_exact_at(Difference::Exist, name.span)
                && self.reading.found_below.contains(&self.symbols[id.0].name)
        }
    }

    /// The names that were defined after `exist` had asked for them.
    pub fn found_below(&self) -> HashSet<String> {
        let found = self.missed.iter().filter(|&&id| self.has_meaning(id));
        found.map(|id| self.symbols[id.0].name.clone()).collect()
    }

    pub fn end_prelude(&mut self) {
        self.prelude = self.symbols.len();
    }

    pub fn is_from_prelude(&mut self, name: Name) -> bool {
        let id = self.look_up(name);
        self.resolve(id).0 < self.prelude
    }

    pub fn refer_to(&mut self, name: Name) -> Term {
        let id = self.look_up(name);
        let resolved = self.resolve(id);
        self.symbols[id.0].is_used = true;
        match self.symbols[resolved.0].meaning {
            Meaning::Variable { value, .. } => {
                self.symbols[id.0].was_passed_over |= resolved != id;
                Term::Number(value)
            }
            _ => Term::Symbol(id),
        }
    }

    /// The nearest label with this number, ahead or behind.
    pub fn refer_to_numbered(&mut self, label: u32, is_ahead: bool) -> Term {
        let count = self.numbered.get(&label).unwrap_or(&0) + u32::from(is_ahead);
        Term::Symbol(self.intern(format!("{label}@{count}")))
    }

    pub fn define_numbered(&mut self, label: u32, value: Expression) -> Parsed<SymbolId> {
        let count = *self.numbered.entry(label).and_modify(|count| *count += 1).or_insert(1);
        let id = self.intern(format!("{label}@{count}"));
        self.give_meaning(id, value.span, value)
    }

    pub fn define(&mut self, name: Name, value: Expression) -> Parsed<SymbolId> {
        let Meanings { nearby, own, .. } = self.meanings(name);
        let own = self.intern(own);
        let Some(nearby) = nearby else { return self.give_meaning(own, name.span, value) };
        let nearby = self.intern(nearby);
        let is_first = !matches!(self.symbols[own.0].meaning, Meaning::Nearby { .. });
        if is_first {
            self.refuse_second_definition(own, name.span)?;
        }
        self.give_meaning(nearby, name.span, value)?;
        self.symbols[nearby.0].listed_as = is_first.then_some(own);
        self.symbols[own.0].meaning = Meaning::Nearby { only: is_first.then_some(nearby) };
        Ok(nearby)
    }

    /// Defines a name that no scope adds to.
    pub fn define_in_full(&mut self, name: String, value: Expression) -> Parsed<SymbolId> {
        refuse_long_name(&name, value.span)?;
        let id = self.intern(name);
        self.give_meaning(id, value.span, value)
    }

    pub fn set_variable(&mut self, name: Name, value: i32) -> Parsed<()> {
        let own = self.meanings(name).own;
        let id = self.intern(own);
        let is_set_once = !matches!(self.symbols[id.0].meaning, Meaning::Variable { .. });
        if is_set_once {
            self.symbols[id.0].was_passed_over = false;
            self.refuse_second_definition(id, name.span)?;
        }
        self.symbols[id.0].meaning = Meaning::Variable { value, is_set_once };
        Ok(())
    }

    fn give_meaning(&mut self, id: SymbolId, span: Span, value: Expression) -> Parsed<SymbolId> {
        self.refuse_second_definition(id, span)?;
        // Settled now if it can be, so that a long chain of constants never evaluates deeply.
        self.symbols[id.0].value =
            self.evaluate_settled(&value).map(OnceLock::from).unwrap_or_default();
        self.symbols[id.0].meaning = Meaning::Constant(span, value);
        Ok(id)
    }

    fn refuse_second_definition(&self, id: SymbolId, span: Span) -> Parsed<()> {
        let error = |fault: &str| error_at(span, format!("`{}` {fault}", self.name(id)));
        Err(match self.symbols[id.0].meaning {
            Meaning::Undefined if !self.symbols[id.0].was_passed_over => return Ok(()),
            Meaning::Undefined => error("is used above as a variable from outside the module"),
            Meaning::Variable { .. } => error("is already set with `=`"),
            Meaning::Nearby { .. } => error("is defined twice"),
            Meaning::Constant(first, _) if first == span => error("is defined twice")
                .hint("declare it `local` to make it private to each repeat"),
            Meaning::Constant(first, _) => {
                error("is defined twice").related(first, "first defined here")
            }
        })
    }

    fn meanings(&mut self, name: Name) -> Meanings {
        let may_differ =
            self.scope.is_local(name) && (self.reading.is_exact || self.scope.is_contested(name));
        match may_differ && self.reading.is_exact_at(Difference::LocalScope, name.span) {
            true => self.scope.exact_meanings(name),
            false => self.scope.meanings(name),
        }
    }

    /// The likeliest meaning of `name`, which falls back on the others.
    fn look_up(&mut self, name: Name) -> SymbolId {
        let Meanings { nearby, own, outer } = self.meanings(name);
        let mut fallback = None;
        for meaning in outer.into_iter().chain([own]).chain(nearby) {
            let id = self.intern(meaning);
            // A fallback is in a wider scope, so no chain of them is a circle.
            self.symbols[id.0].fallback = fallback.or(self.symbols[id.0].fallback);
            fallback = Some(id);
        }
        fallback.expect("a name has a meaning of its own")
    }

    fn intern(&mut self, name: String) -> SymbolId {
        *self.by_name.entry(name).or_insert_with_key(|name| {
            self.symbols.push(Symbol { name: name.clone(), ..Symbol::default() });
            SymbolId(self.symbols.len() - 1)
        })
    }
}
