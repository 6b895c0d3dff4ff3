//! What stands inside an actor: its properties, its states and their statements.

use zxkit_formats::screen::Colour;
use zxkit_source::{Cursor, Name, Parsed, Spanned, Token};

use super::expression::{Expression, expression};
use super::{Parser, Rows, colour, keyed, rows, ticks};
use crate::model::Direction;

pub type Block = Vec<Spanned<Statement>>;

pub enum Statement {
    Sprite(Rows),
    Speed(f64),
    /// `blocked by tiles` or `blocked by nothing`, which differ only where a tile is solid.
    BlockedBy,
    State(Name, Block),

    Border(Colour),
    Chase(Expression),
    Controls(Vec<Direction>),
    Goto(Name),
    If {
        condition: Expression,
        then: Block,
        otherwise: Block,
    },
    Play(Vec<Name>),
    Wait(Expression),
}

const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("sprite", |cursor| rows(cursor).map(Statement::Sprite)),
    ("speed", |cursor| Ok(Statement::Speed(cursor.number_in("a speed", 0.0..=64.0)?.value))),
    ("blocked", blocked_by),
    ("state", |cursor| Ok(Statement::State(cursor.name("the state's name")?, block(cursor)?))),
    ("border", |cursor| colour(cursor).map(Statement::Border)),
    ("chase", |cursor| expression(cursor).map(Statement::Chase)),
    ("controls", controls),
    ("goto", |cursor| cursor.name("a state's name").map(Statement::Goto)),
    ("if", conditional),
    ("play", play),
    ("wait", |cursor| expression(cursor).inspect(|_| ticks(cursor)).map(Statement::Wait)),
];

const DIRECTIONS: [(&str, Direction); 4] = [
    ("left", Direction::Left),
    ("right", Direction::Right),
    ("up", Direction::Up),
    ("down", Direction::Down),
];

pub fn block(cursor: &mut Cursor) -> Parsed<Block> {
    cursor.block(statement)
}

fn statement(cursor: &mut Cursor) -> Parsed<Spanned<Statement>> {
    keyed(cursor, "a statement", STATEMENTS)
}

fn blocked_by(cursor: &mut Cursor) -> Parsed<Statement> {
    cursor.expect_word("by")?;
    cursor.choice("`tiles` or `nothing`", &[("tiles", ()), ("nothing", ())])?;
    Ok(Statement::BlockedBy)
}

fn controls(cursor: &mut Cursor) -> Parsed<Statement> {
    if cursor.at_statement_end() {
        return Ok(Statement::Controls(DIRECTIONS.map(|(_, direction)| direction).to_vec()));
    }
    cursor.list(|cursor| cursor.choice("a direction", &DIRECTIONS)).map(Statement::Controls)
}

fn conditional(cursor: &mut Cursor) -> Parsed<Statement> {
    let (condition, then) = (expression(cursor)?, block(cursor)?);
    if cursor.peek() == Token::LineEnd && cursor.is_word_at(1, "else") {
        cursor.advance();
    }
    let otherwise = match cursor.eat_word("else") {
        true if cursor.is_word_at(0, "if") => vec![cursor.nested(statement)?],
        true => block(cursor)?,
        false => Vec::new(),
    };
    Ok(Statement::If { condition, then, otherwise })
}

fn play(cursor: &mut Cursor) -> Parsed<Statement> {
    let template = |cursor: &mut Cursor| cursor.name("a template's name");
    if cursor.is_word_at(1, "of") && cursor.eat_word("one") {
        cursor.advance();
        return cursor.list(template).map(Statement::Play);
    }
    Ok(Statement::Play(vec![template(cursor)?]))
}
