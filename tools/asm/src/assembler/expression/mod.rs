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

    pub fn mentions_here(&self) -> bool {
        match &self.term {
            Term::Here(_) => true,
            Term::Number(_) | Term::Symbol(_) => false,
            Term::Unary(_, operand) => operand.mentions_here(),
            Term::Binary(_, operands) => operands.iter().any(Self::mentions_here),
            Term::Choice(operands) => operands.iter().any(Self::mentions_here),
        }
    }
}

pub fn truth(holds: bool) -> i32 {
    -i32::from(holds)
}
