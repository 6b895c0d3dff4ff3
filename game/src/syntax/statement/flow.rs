//! Statements that decide what runs next, and as whom.

use zxkit_source::{Cursor, Name, Parsed, Sort, Token};

use super::{Block, Move, Statement, actor_name, block, statement};
use crate::syntax::expression::{Expression, duration, expression};
use crate::syntax::variable::{Variable, local};
use crate::syntax::words::{Parser, after, phrase};

pub enum Flow {
    Local(Variable),
    If {
        condition: Expression,
        then: Block,
        otherwise: Block,
    },
    While(Expression, Block),
    Repeat(Expression, Block),
    For {
        counter: Name,
        bounds: [Expression; 2],
        step: Option<Expression>,
        body: Block,
    },
    ForEach(Name, Block),
    Tell(Expression, Block),
    /// One of a kind, picked at random.
    TellAny(Name, Block),
    Break,
    Return(Option<Expression>),
    Goto {
        state: Name,
        now: bool,
    },
    Wait(Expression),
    WaitUntil(Expression),
}

impl From<Flow> for Statement {
    fn from(flow: Flow) -> Self {
        Self::Flow(flow)
    }
}

pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("var", |cursor| Ok(Flow::Local(local(cursor)?).into())),
    ("if", conditional),
    ("while", |cursor| Ok(Flow::While(expression(cursor)?, block(cursor)?).into())),
    ("repeat", |cursor| Ok(Flow::Repeat(expression(cursor)?, block(cursor)?).into())),
    ("for", for_loop),
    ("tell", |cursor| match cursor.peek_at(1) == Token::Word && cursor.eat_word("any") {
        true => Ok(Flow::TellAny(actor_name(cursor)?, block(cursor)?).into()),
        false => Ok(Flow::Tell(expression(cursor)?, block(cursor)?).into()),
    }),
    ("break", |_| Ok(Flow::Break.into())),
    ("return", leave),
    ("goto", |cursor| {
        let state = cursor.name("a state's name")?;
        Ok(Flow::Goto { state, now: cursor.eat_word("now") }.into())
    }),
    ("wait", |cursor| match cursor.eat_word("until") {
        true => Ok(Flow::WaitUntil(expression(cursor)?).into()),
        false => Ok(Flow::Wait(duration(cursor)?).into()),
    }),
];

fn conditional(cursor: &mut Cursor) -> Parsed<Statement> {
    let condition = expression(cursor)?;
    if cursor.is_word_at(0, "then") {
        return Err(cursor.expected("`{`").hint("leave it out, and put what follows in `{ }`"));
    }
    let then = block(cursor)?;
    if cursor.peek() == Token::LineEnd && cursor.is_word_at(1, "else") {
        cursor.advance();
    }
    let otherwise = match cursor.eat_word("else") {
        true if cursor.is_word_at(0, "if") => vec![cursor.nested(statement)?],
        true => block(cursor)?,
        false => Vec::new(),
    };
    Ok(Flow::If { condition, then, otherwise }.into())
}

fn for_loop(cursor: &mut Cursor) -> Parsed<Statement> {
    if cursor.peek_at(1) != Token::Equal && cursor.eat_word("each") {
        return Ok(Flow::ForEach(actor_name(cursor)?, block(cursor)?).into());
    }
    let counter = cursor.declare(Sort::Local, "`each`, or a name for the counter")?;
    cursor.expect(Token::Equal, "`=`")?;
    let first = expression(cursor)?;
    cursor.expect_word("to")?;
    let (bounds, step) = ([first, expression(cursor)?], after(cursor, "step", expression)?);
    Ok(Flow::For { counter, bounds, step, body: block(cursor)? }.into())
}

fn leave(cursor: &mut Cursor) -> Parsed<Statement> {
    if cursor.is_word_at(0, "to") {
        return phrase(cursor, "to formation").map(|()| Move::ReturnToFormation.into());
    }
    let value = (!cursor.at_statement_end()).then(|| expression(cursor));
    Ok(Flow::Return(value.transpose()?).into())
}
