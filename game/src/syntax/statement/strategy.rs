//! Statements about goals, fog and networks.

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort};

use super::{Block, Statement, actor_name, block};
use crate::syntax::expression::{Expression, duration, expression, position};
use crate::syntax::words::{Parser, after};

pub enum Strategy {
    Decide {
        margin: Option<Expression>,
        goals: Vec<Goal>,
    },
    Pass,
    Reveal {
        radius: Expression,
        centre: Expression,
        side: Expression,
    },
    /// With no side, nothing is hidden.
    View(Option<Expression>),
    Link(Segment),
    Strike(Segment),
    Unlink(Expression),
    Outline(Outline),
}

pub struct Goal {
    pub name: Name,
    pub priority: Expression,
    pub body: Block,
}

pub struct Segment {
    pub to: Expression,
    pub ticks: Expression,
}

pub struct Outline {
    pub kind: Name,
    pub home: Expression,
    pub arm: Expression,
    pub condition: Option<Expression>,
}

impl From<Strategy> for Statement {
    fn from(statement: Strategy) -> Self {
        Self::Strategy(statement)
    }
}

pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("decide", |cursor| {
        let margin = after(cursor, "margin", expression)?;
        Ok(Strategy::Decide { margin, goals: cursor.block(goal)? }.into())
    }),
    ("goal", |cursor| {
        let error = Diagnostic::error("a goal belongs directly in `decide { ... }`");
        Err(error.at(cursor.span()))
    }),
    ("pass", |_| Ok(Strategy::Pass.into())),
    ("reveal", |cursor| {
        let (radius, centre) = (expression(cursor)?, following(cursor, "round", position)?);
        Ok(Strategy::Reveal { radius, centre, side: following(cursor, "for", expression)? }.into())
    }),
    ("view", |cursor| {
        let side = (!cursor.eat_word("all")).then(|| expression(cursor));
        Ok(Strategy::View(side.transpose()?).into())
    }),
    ("link", |cursor| Ok(Strategy::Link(following(cursor, "to", segment)?).into())),
    ("strike", |cursor| Ok(Strategy::Strike(segment(cursor)?).into())),
    ("unlink", |cursor| Ok(Strategy::Unlink(following(cursor, "from", expression)?).into())),
    ("outline", outline),
];

fn following<T>(cursor: &mut Cursor, word: &str, parse: Parser<T>) -> Parsed<T> {
    cursor.expect_word(word).and_then(|()| parse(cursor))
}

fn goal(cursor: &mut Cursor) -> Parsed<Goal> {
    let name = following(cursor, "goal", |cursor| cursor.declare(Sort::Goal, "the goal's name"))?;
    Ok(Goal { name, priority: following(cursor, "priority", expression)?, body: block(cursor)? })
}

fn segment(cursor: &mut Cursor) -> Parsed<Segment> {
    let to = expression(cursor)?;
    Ok(Segment { to, ticks: following(cursor, "taking", duration)? })
}

fn outline(cursor: &mut Cursor) -> Parsed<Statement> {
    let (kind, home) = (actor_name(cursor)?, following(cursor, "round", expression)?);
    let arm = following(cursor, "arm", expression)?;
    let condition = after(cursor, "where", expression)?;
    Ok(Strategy::Outline(Outline { kind, home, arm, condition }).into())
}

/// Adds the name of each goal that the actor who runs `block` can have there.
pub fn gather_goals<'b>(block: &'b Block, names: &mut Vec<&'b Name>) {
    for statement in block {
        if let Statement::Strategy(Strategy::Decide { goals, .. }) = &statement.value {
            names.extend(goals.iter().map(|goal| &goal.name));
        }
        statement.value.own_blocks().into_iter().for_each(|inner| gather_goals(inner, names));
    }
}
