//! The values of expressions.

use zxkit_source::{Diagnostic, Parsed, Span};

use super::foresight::Guess;
use super::{Meaning, SymbolId, Symbols};
use crate::assembler::expression::{Binary, Expression, Term, Unary, truth};
use crate::assembler::operands::register_named;
use crate::assembler::{Dialect, error_at};

/// How deep an evaluation may go, through operators and constants defined by other constants.
const MAX_DEPTH: usize = 500;

/// What to do about a symbol whose value has not been worked out.
pub enum Unsettled<'g> {
    GiveUp,
    /// The text below may yet define it.
    Guess(&'g mut Vec<Guess>),
    Settle,
}

/// Why an expression has no value.
pub enum Stuck {
    Undefined(SymbolId, Span),
    Fault(&'static str, Span),
}

impl Symbols {
    /// The value of `expression` once the whole program has been read.
    pub fn evaluate(&self, expression: &Expression) -> Parsed<i32> {
        self.walk(expression, 0, &mut Unsettled::Settle).map_err(|stuck| self.explain(stuck))
    }

    /// The value of `expression` if it needs only what is worked out already.
    pub fn evaluate_settled(&self, expression: &Expression) -> Option<i32> {
        self.walk(expression, 0, &mut Unsettled::GiveUp).ok()
    }

    pub fn value(&self, id: SymbolId, span: Span) -> Parsed<i32> {
        self.evaluate(&Expression { term: Term::Symbol(id), span })
    }

    /// Is it made with `~`? Then its high bits are set only because nobody cares about them.
    pub fn is_mask(&self, expression: &Expression, depth: usize) -> bool {
        let is_mask = |inner| depth > 0 && self.is_mask(inner, depth - 1);
        match &expression.term {
            Term::Unary(Unary::Complement, _) => true,
            Term::Binary(Binary::And | Binary::Or | Binary::Xor, both) => both.iter().any(is_mask),
            &Term::Symbol(id) => self.definition(self.resolve(id)).is_some_and(is_mask),
            _ => false,
        }
    }

    pub(super) fn walk(
        &self,
        expression: &Expression,
        depth: usize,
        unsettled: &mut Unsettled,
    ) -> Result<i32, Stuck> {
        let span = expression.span;
        if depth > MAX_DEPTH {
            return Err(Stuck::Fault(
                "this is defined by itself, or through too many others",
                span,
            ));
        }
        let mut walk = |operand| self.walk(operand, depth + 1, unsettled);
        match &expression.term {
            Term::Number(value) | Term::Here(value) => Ok(*value),
            Term::Unary(operator, operand) => Ok(operator.apply(walk(operand)?)),
            Term::Binary(operator, operands) => match (operator, walk(&operands[0])?) {
                (Binary::Both, 0) => Ok(truth(false)),
                (Binary::Either, left) if left != 0 => Ok(truth(true)),
                (_, left) => {
                    operator.apply(left, walk(&operands[1])?).map_err(|why| Stuck::Fault(why, span))
                }
            },
            Term::Choice(operands) => {
                let holds = walk(&operands[0])? != 0;
                walk(&operands[if holds { 1 } else { 2 }])
            }
            &Term::Symbol(id) => self.walk_symbol(id, span, depth, unsettled),
        }
    }

    pub(super) fn walk_symbol(
        &self,
        id: SymbolId,
        span: Span,
        depth: usize,
        unsettled: &mut Unsettled,
    ) -> Result<i32, Stuck> {
        let (symbol, undefined) = (&self.symbols[id.0], Stuck::Undefined(id, span));
        if let Some(&value) = symbol.value.get() {
            return Ok(value);
        }
        let walk_resolved = |unsettled: &mut Unsettled| {
            let resolved = self.resolve(id);
            match self.symbols[resolved.0].meaning {
                Meaning::Variable { value, is_set_once: true } => Ok(value),
                Meaning::Constant(..) => self.walk_symbol(resolved, span, depth, unsettled),
                _ => Err(Stuck::Undefined(resolved, span)),
            }
        };
        match (&symbol.meaning, unsettled) {
            (_, Unsettled::GiveUp) => Err(undefined),
            (Meaning::Constant(_, definition), unsettled) => {
                self.walk(definition, depth + 1, unsettled).inspect(|&it| _ = symbol.value.set(it))
            }
            (_, Unsettled::Guess(guesses)) => {
                let value = self.foresight.value_of(&symbol.name);
                let value = value.or_else(|| walk_resolved(&mut Unsettled::Guess(guesses)).ok());
                guesses.push(Guess { id, span, value });
                value.ok_or(undefined)
            }
            (_, settle) => walk_resolved(settle),
        }
    }

    pub(super) fn explain(&self, stuck: Stuck) -> Diagnostic {
        let (id, span) = match stuck {
            Stuck::Fault(why, span) => return error_at(span, why),
            Stuck::Undefined(id, span) => (id, span),
        };
        let name = self.name(id);
        match self.symbols[id.0].meaning {
            Meaning::Variable { .. } => {
                error_at(span, format!("`{name}` is used before `=` sets it"))
            }
            Meaning::Nearby { .. } => error_at(span, format!("several labels are called `{name}`"))
                .hint("none of them is under the same label as this line"),
            _ if register_named(name, Dialect::Sjasmplus).is_some() => {
                error_at(span, format!("expected a value, but `{name}` is only a register"))
            }
            _ if name.starts_with(|first: char| first.is_ascii_digit()) => {
                let (label, count) = name.split_once('@').unwrap_or_default();
                let side = if count == "0" { "above" } else { "below" };
                error_at(span, format!("there is no label `{label}` {side} this line"))
            }
            _ => {
                let defined =
                    self.symbols.iter().filter(|it| !matches!(it.meaning, Meaning::Undefined));
                error_at(span, format!("no label or constant is called `{name}`"))
                    .suggest(name, defined.map(|symbol| symbol.name.as_str()))
            }
        }
    }
}
