//! The statements of a script.

mod actors;
mod fighting;
mod flow;
mod goals;
mod moves;
pub mod phrases;
mod routes;
mod world;

use std::rc::Rc;

use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Spanned, Token};

use super::expression::{Expression, expression, operand};
use super::vocabulary::Vocabulary;
use super::words::{Parser, maybe_keyed, spanned};
pub use actors::*;
pub use fighting::{Choice, Fighting};
pub use flow::Flow;
pub use goals::{Goal, Goals, gather_goals};
pub use moves::*;
pub use phrases::{Argument, Use};
pub use routes::Route;
pub use world::*;

pub type Block = Vec<Spanned<Statement>>;

pub enum Statement {
    Assign(Expression, Expression),
    /// A procedure's name, with or without arguments, and perhaps a block for it.
    Call(Expression, Option<Rc<Block>>),
    Phrase(Use),
    Flow(Flow),
    Move(Move),
    Actors(Actors),
    Fighting(Fighting),
    World(World),
    Goals(Goals),
}

impl Statement {
    /// The blocks in it that the same actor runs, but for [`Self::given_blocks`].
    pub fn own_blocks(&self) -> Vec<&Block> {
        match self {
            Self::Flow(Flow::If { then, otherwise, .. }) => vec![then, otherwise],
            Self::Flow(Flow::While(_, body) | Flow::Repeat(_, body) | Flow::For { body, .. }) => {
                vec![body]
            }
            Self::Goals(Goals::Decide { goals, .. }) => goals.iter().map(|it| &it.body).collect(),
            // Others run these, or they can only be instant.
            Self::Flow(Flow::ForEach(..) | Flow::Tell(..) | Flow::TellAny(..))
            | Self::Actors(_) => Vec::new(),
            Self::Flow(
                Flow::Local(_)
                | Flow::Break
                | Flow::Return(_)
                | Flow::Goto { .. }
                | Flow::Wait(_)
                | Flow::WaitUntil(_),
            )
            | Self::Goals(Goals::Pass)
            | Self::Assign(..)
            | Self::Call(..)
            | Self::Phrase(_)
            | Self::Move(_)
            | Self::Fighting(_)
            | Self::World(_) => Vec::new(),
        }
    }

    /// Those that it gives to a procedure or a phrase, whose body says who runs them.
    pub fn given_blocks(&self) -> Vec<&Block> {
        match self {
            Self::Call(_, block) => block.as_deref().into_iter().collect(),
            Self::Phrase(used) => used.arguments.iter().filter_map(Argument::block).collect(),
            _ => Vec::new(),
        }
    }

    /// The value that it stores in a variable.
    pub fn stored(&self) -> Option<&Expression> {
        match self {
            Self::Assign(_, value) => Some(value),
            Self::Flow(Flow::Local(variable)) => variable.initial.first(),
            Self::Flow(Flow::Return(value)) => value.as_ref(),
            _ => None,
        }
    }
}

const FAMILIES: [&[(&str, Parser<Statement>)]; 6] = [
    flow::STATEMENTS,
    moves::STATEMENTS,
    actors::STATEMENTS,
    fighting::STATEMENTS,
    world::STATEMENTS,
    goals::STATEMENTS,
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
        if phrases::is_next(cursor) {
            return spanned(cursor, |cursor| {
                let name = cursor.name("")?;
                phrases::phrase(cursor, name).map(Statement::Phrase)
            });
        }
    }
    if cursor.peek() != Token::Word {
        return Err(cursor.expected("a statement"));
    } else if let (Token::Plus | Token::Minus | Token::Star | Token::Slash, Token::Equal) =
        (cursor.peek_at(1), cursor.peek_at(2))
    {
        let name = cursor.name("")?;
        let signs = cursor.advance().to(cursor.advance());
        let error = Diagnostic::error("a variable is changed with `=` alone").at(signs);
        return Err(error.hint(format!("write it out, as in `{0} = {0} + 1`", name.text)));
    } else if !is_call(cursor) && !is_assignment(cursor) {
        let vocabulary = Vocabulary::of(cursor);
        let mut known = vocabulary.first_words(cursor.span().file());
        known.extend(keywords().chain(other_words).map(|word| -> &str { word }));
        let name = cursor.name("")?;
        let error = crate::habits::unknown(&name, "statement", known);
        return Err(match vocabulary.has_procedure(&name.text) {
            true => {
                error.hint(format!("a procedure's values go in brackets: `{}(...)`", name.text))
            }
            false => error,
        });
    }
    spanned(cursor, |cursor| {
        let target = operand(cursor)?;
        if cursor.eat(Token::Equal) {
            return Ok(Statement::Assign(target, expression(cursor)?));
        }
        let given = (cursor.peek() == Token::OpenBrace).then(|| block(cursor)).transpose()?;
        Ok(Statement::Call(target, given.map(Rc::new)))
    })
}

/// Only a procedure's name may have a block after it, as any other is likelier a slip for a keyword.
fn is_call(cursor: &Cursor) -> bool {
    match cursor.peek_at(1) {
        Token::OpenParen | Token::LineEnd | Token::Semicolon | Token::CloseBrace => true,
        Token::OpenBrace => {
            cursor.word_at(0).is_some_and(|it| Vocabulary::of(cursor).has_procedure(it))
        }
        _ => false,
    }
}

/// Keywords are contextual, so a variable may be called `wave`.
pub fn is_assignment(cursor: &Cursor) -> bool {
    let follows = matches!(cursor.peek_at(1), Token::Equal | Token::OpenBracket | Token::Dot);
    cursor.peek() == Token::Word && follows
}

fn actor_name(cursor: &mut Cursor) -> Parsed<Name> {
    cursor.name("an actor's name")
}
