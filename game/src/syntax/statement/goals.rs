//! `decide`, and its goals.

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort};

use super::{Block, Statement, block};
use crate::syntax::expression::{Expression, expression};
use crate::syntax::words::{Parser, after};

pub enum Goals {
    Decide { margin: Option<Expression>, goals: Vec<Goal> },
    Pass,
}

pub struct Goal {
    pub name: Name,
    pub priority: Expression,
    pub body: Block,
}

pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("decide", |cursor| {
        let margin = after(cursor, "margin", expression)?;
        Ok(Statement::Goals(Goals::Decide { margin, goals: cursor.block(goal)? }))
    }),
    ("goal", |cursor| {
        let error = Diagnostic::error("a goal belongs directly in `decide { ... }`");
        Err(error.at(cursor.span()))
    }),
    ("pass", |_| Ok(Statement::Goals(Goals::Pass))),
];

fn goal(cursor: &mut Cursor) -> Parsed<Goal> {
    cursor.expect_word("goal")?;
    let name = cursor.declare(Sort::Goal, "the goal's name")?;
    cursor.expect_word("priority")?;
    Ok(Goal { name, priority: expression(cursor)?, body: block(cursor)? })
}

/// Adds the name of each goal that the actor who runs `block` can have there.
pub fn gather_goals<'b>(block: &'b Block, names: &mut Vec<&'b Name>) {
    for statement in block.iter().map(|it| &it.value) {
        if let Statement::Goals(Goals::Decide { goals, .. }) = statement {
            names.extend(goals.iter().map(|goal| &goal.name));
        }
        let blocks = statement.own_blocks().into_iter().chain(statement.given_blocks());
        blocks.for_each(|inner| gather_goals(inner, names));
    }
}
