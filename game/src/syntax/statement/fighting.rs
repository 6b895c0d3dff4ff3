//! Statements by which an actor picks an enemy or blows up.

use zxkit_source::{Cursor, Parsed};

use super::Statement;
use crate::model::Comparison;
use crate::syntax::expression::{Expression, expression, operand};
use crate::syntax::words::{Parser, after};

pub enum Fighting {
    Choose(Choice),
    Blast(Expression),
}

pub struct Choice {
    pub variable: Expression,
    /// How a better score compares with a worse, and the score.
    pub score: Option<(Comparison, Expression)>,
    pub condition: Option<Expression>,
}

impl From<Fighting> for Statement {
    fn from(statement: Fighting) -> Self {
        Self::Fighting(statement)
    }
}

#[rustfmt::skip]
pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("choose", choose),
    ("blast", |cursor| Ok(Fighting::Blast(expression(cursor)?).into())),
];

/// `foe with least foe.health where sees foe`
fn choose(cursor: &mut Cursor) -> Parsed<Statement> {
    const BEST: [(&str, Comparison); 2] =
        [("least", Comparison::Less), ("most", Comparison::Greater)];
    let variable = operand(cursor)?;
    let score =
        after(cursor, "with", |it| Ok((it.choice("`least` or `most`", &BEST)?, expression(it)?)))?;
    let condition = after(cursor, "where", expression)?;
    Ok(Fighting::Choose(Choice { variable, score, condition }).into())
}
