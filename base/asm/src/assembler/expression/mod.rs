//! Expressions: signed 32-bit arithmetic, where true is -1.

mod operators;
mod parse;

use zxkit_source::Span;

use super::symbols::SymbolId;
pub use operators::{Binary, Unary};

#[derive(Clone, Debug)]
pub struct Expression {
    pub term: Term,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Term {
    Number(i32),
    /// `$`, with its value.
    Here(i32),
    Symbol(SymbolId),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
    /// `condition ? one : other`
    Choice(Box<[Expression; 3]>),
}

impl Expression {
    pub fn number(value: i32, span: Span) -> Self {
        Self { term: Term::Number(value), span }
    }

    pub fn here(address: u32, span: Span) -> Self {
        Self { term: Term::Here(address as i32), span }
    }

    pub fn under(self, operator: Unary) -> Self {
        Self { span: self.span, term: Term::Unary(operator, Box::new(self)) }
    }

    pub fn plus(self, amount: i32) -> Self {
        let span = self.span;
        Self { term: Term::Binary(Binary::Add, Box::new([self, Self::number(amount, span)])), span }
    }

    /// The same, with `$` this much further on.
    pub fn with_here_moved(self, distance: i32) -> Self {
        let moved = |operand: Self| operand.with_here_moved(distance);
        let term = match self.term {
            Term::Here(address) => Term::Here(address + distance),
            Term::Number(_) | Term::Symbol(_) => self.term,
            Term::Unary(operator, operand) => Term::Unary(operator, Box::new(moved(*operand))),
            Term::Binary(operator, both) => Term::Binary(operator, Box::new(both.map(moved))),
            Term::Choice(operands) => Term::Choice(Box::new(operands.map(moved))),
        };
        Self { term, span: self.span }
    }

    fn operands(&self) -> &[Self] {
        match &self.term {
            Term::Here(_) | Term::Number(_) | Term::Symbol(_) => &[],
            Term::Unary(_, operand) => std::slice::from_ref(operand),
            Term::Binary(_, operands) => &operands[..],
            Term::Choice(operands) => &operands[..],
        }
    }

    pub fn terms(&self) -> usize {
        1 + self.operands().iter().map(Self::terms).sum::<usize>()
    }

    /// What `pick` gives for the first term for which it gives anything.
    pub fn find_term<T>(&self, pick: &impl Fn(&Term) -> Option<T>) -> Option<T> {
        pick(&self.term).or_else(|| self.operands().iter().find_map(|it| it.find_term(pick)))
    }

    pub fn mentions_here(&self) -> bool {
        matches!(self.term, Term::Here(_)) || self.operands().iter().any(Self::mentions_here)
    }
}

pub fn truth(holds: bool) -> i32 {
    -i32::from(holds)
}
