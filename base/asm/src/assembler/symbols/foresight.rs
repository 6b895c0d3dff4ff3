//! Names that decide addresses above their own definitions, as in `ds last-first`.
//!
//! A pass guesses that each has the value that the pass before found. The text is read again
//! until every guess was right. A program with no such names is read once.

use foldhash::{HashMap, HashSet};
use zxkit_source::{Diagnostic, Parsed, Span};

use super::evaluate::{Stuck, Unsettled};
use super::{Name, SymbolId, Symbols};
use crate::assembler::expression::Expression;
use crate::assembler::{MAX_ERRORS, error_at};

pub struct Guess {
    pub id: SymbolId,
    pub span: Span,
    /// None if there was nothing to go by, and so the statement was left out.
    pub value: Option<i32>,
}

#[derive(Default)]
pub struct Foresight {
    values: HashMap<String, i32>,
    used: HashSet<String>,
    guesses: Vec<Guess>,
    /// The symbols that `ifused` took to be unused.
    thought_unused: Vec<(SymbolId, Span)>,
    /// How many expressions have had nothing to go by.
    pub blanks: usize,
}

impl Foresight {
    pub fn value_of(&self, name: &str) -> Option<i32> {
        self.values.get(name).copied()
    }

    pub fn has_guessed(&self) -> bool {
        !self.guesses.is_empty()
    }

    pub fn for_next_pass(self) -> Self {
        Self { values: self.values, used: self.used, ..Self::default() }
    }
}

impl Symbols {
    /// The value of `expression` while the program is still being read.
    pub fn evaluate_now(&mut self, expression: &Expression) -> Parsed<i32> {
        let mut guesses = std::mem::take(&mut self.foresight.guesses);
        let value = self.walk(expression, 0, &mut Unsettled::Guess(&mut guesses));
        self.foresight.guesses = guesses;
        value.map_err(|stuck| match stuck {
            Stuck::Undefined(_, span) => {
                self.foresight.blanks += 1;
                error_at(span, "this has no value yet")
            }
            fault => self.explain(fault),
        })
    }

    pub fn is_used(&mut self, name: Name) -> bool {
        let id = self.look_up(name);
        let symbol = &self.symbols[id.0];
        let is_used = symbol.is_used || self.foresight.used.contains(&symbol.name);
        if !is_used {
            self.foresight.thought_unused.push((id, name.span));
        }
        is_used
    }

    /// At the end of a pass: learns from the wrong guesses, and gives the place of one. If none
    /// was wrong, adds an error for each name that could not be guessed because it has no value.
    pub fn review_guesses(&mut self, errors: &mut Vec<Diagnostic>) -> Option<Span> {
        let mut wrong = self.review_uses();
        let (mut faults, mut faulty) = (Vec::new(), HashSet::default());
        for Guess { id, span, value } in std::mem::take(&mut self.foresight.guesses) {
            if faulty.contains(&id.0) {
                continue;
            }
            match self.walk_symbol(id, span, 0, &mut Unsettled::Settle) {
                Ok(found) if value == Some(found) => {}
                Ok(found) => {
                    self.foresight.values.insert(self.symbols[id.0].name.clone(), found);
                    wrong = Some(span);
                }
                Err(stuck) => {
                    faulty.insert(id.0);
                    faults.push(stuck);
                }
            }
        }
        if wrong.is_none() {
            errors.extend(faults.into_iter().take(MAX_ERRORS).map(|stuck| self.explain(stuck)));
        }
        wrong
    }

    fn review_uses(&mut self) -> Option<Span> {
        if self.foresight.thought_unused.is_empty() {
            return None;
        }
        let used = (0..self.symbols.len()).filter(|&index| self.symbols[index].is_used);
        for id in used
            .flat_map(|index| [SymbolId(index), self.resolve(SymbolId(index))])
            .collect::<Vec<_>>()
        {
            self.foresight.used.insert(self.symbols[id.0].name.clone());
        }
        let Foresight { thought_unused, used, .. } = &self.foresight;
        thought_unused.iter().find(|(id, _)| used.contains(&self.symbols[id.0].name)).map(|it| it.1)
    }
}
