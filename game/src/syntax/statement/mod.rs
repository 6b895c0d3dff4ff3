//! The statements of a script.

mod actors;
mod fighting;
mod flow;
mod moves;
mod routes;
mod steering;
mod strategy;
mod world;

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Spanned, Token};

use super::expression::{Expression, expression, operand};
use super::words::{Parser, maybe_keyed, spanned};
pub use actors::*;
pub use fighting::{Choice, Fighting};
pub use flow::Flow;
pub use moves::*;
pub use routes::Route;
pub use steering::{Ground, Steering};
pub use strategy::{Goal, Outline, Segment, Strategy, gather_goals};
pub use world::*;

pub type Block = Vec<Spanned<Statement>>;

pub enum Statement {
    Assign(Expression, Expression),
    /// A procedure's name, with or without arguments.
    Call(Expression),
    Flow(Flow),
    Move(Move),
    Actors(Actors),
    Fighting(Fighting),
    World(World),
    Strategy(Strategy),
}

impl Statement {
    /// Is this, or any statement in it that the same actor runs, one that `test` picks?
    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.own_blocks().into_iter().flatten().any(|it| it.value.any(test))
    }

    /// The blocks in it that the same actor runs.
    fn own_blocks(&self) -> Vec<&Block> {
        match self {
            Self::Flow(Flow::If { then, otherwise, .. }) => vec![then, otherwise],
            Self::Flow(Flow::While(_, body) | Flow::Repeat(_, body) | Flow::For { body, .. }) => {
                vec![body]
            }
            Self::Strategy(Strategy::Decide { goals, .. }) => {
                goals.iter().map(|goal| &goal.body).collect()
            }
            _ => Vec::new(),
        }
    }
}

const FAMILIES: [&[(&str, Parser<Statement>)]; 7] = [
    flow::STATEMENTS,
    moves::STATEMENTS,
    steering::STATEMENTS,
    actors::STATEMENTS,
    fighting::STATEMENTS,
    world::STATEMENTS,
    strategy::STATEMENTS,
];

pub fn keywords() -> impl Iterator<Item = &'static str> + Clone {
    FAMILIES.into_iter().flatten().map(|&(word, _)| word)
}

pub fn block(cursor: &mut Cursor) -> Parsed<Block> {
    cursor.block(statement)
}

pub fn statement(cursor: &mut Cursor) -> Parsed<Spanned<Statement>> {
    let misplaced = super::body::keywords().find(|word| cursor.is_word_at(0, word));
    if let Some(word) = misplaced.filter(|&word| word != "var" && !is_assignment(cursor)) {
        let error = Diagnostic::error(format!("`{word}` belongs directly in an actor or a state"));
        let hint = match word {
            "speed" | "ink" => format!("to change it here, write `{word} = ...`"),
            "when" => "did you mean `if`?".to_owned(),
            _ => "move it out of this block".to_owned(),
        };
        return Err(error.at(cursor.span()).hint(hint));
    }
    statement_or(cursor, [].into_iter())
}

/// A statement, where a slip might have been meant for one of `other_words` too.
pub fn statement_or(
    cursor: &mut Cursor,
    other_words: impl Iterator<Item = &'static str> + Clone,
) -> Parsed<Spanned<Statement>> {
    if !is_assignment(cursor) {
        for family in FAMILIES {
            if let Some(statement) = maybe_keyed(cursor, family)? {
                return Ok(statement);
            }
        }
    }
    let is_call = matches!(
        cursor.peek_at(1),
        Token::OpenParen | Token::LineEnd | Token::Semicolon | Token::CloseBrace
    );
    if cursor.peek() != Token::Word {
        return Err(cursor.expected("a statement"));
    } else if let (Token::Plus | Token::Minus | Token::Star | Token::Slash, Token::Equal) =
        (cursor.peek_at(1), cursor.peek_at(2))
    {
        let name = cursor.name("")?;
        let signs = cursor.advance().to(cursor.advance());
        let error = Diagnostic::error("a variable is changed with `=` alone").at(signs);
        return Err(error.hint(format!("write it out, as in `{0} = {0} + 1`", name.text)));
    } else if !is_call && !is_assignment(cursor) {
        let known = keywords().chain(other_words);
        return Err(crate::habits::unknown(&cursor.name("")?, "statement", known));
    }
    spanned(cursor, |cursor| {
        let target = operand(cursor)?;
        match cursor.eat(Token::Equal) {
            true => Ok(Statement::Assign(target, expression(cursor)?)),
            false => Ok(Statement::Call(target)),
        }
    })
}

/// Keywords are contextual, so a variable may be called `wave`.
pub fn is_assignment(cursor: &Cursor) -> bool {
    let follows = matches!(cursor.peek_at(1), Token::Equal | Token::OpenBracket | Token::Dot);
    cursor.peek() == Token::Word && follows
}

fn actor_name(cursor: &mut Cursor) -> Parsed<Name> {
    cursor.name("an actor's name")
}
