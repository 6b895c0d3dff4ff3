//! Statements about rooms, the screen, sound and the machine.

use zxkit_source::{Cursor, Name, Parsed, Span, Spanned, Token};

use super::Statement;
use crate::model::Restart;
use crate::syntax::assembly::{self, RoutineCall};
use crate::syntax::expression::{Expression, expression, position};
use crate::syntax::tile::{Colouring, colouring};
use crate::syntax::words::{Parser, after, pair};

pub enum World {
    Change {
        from: Name,
        to: Name,
        /// Only the one that is here.
        at: Option<Expression>,
    },
    Enter {
        room: Name,
        at: Option<Expression>,
    },
    Restart(Restart),
    Print(Print),
    Menu([Expression; 2]),
    Sound(Name),
    Tune(Name),
    Silence,
    /// What is between the braces.
    Assembly(Span),
    Routine(RoutineCall),
}

pub struct Print {
    pub items: Vec<Printed>,
    /// A column and a row.
    pub at: [Expression; 2],
    pub colours: Vec<Spanned<Colouring>>,
}

pub enum Printed {
    Text(Spanned<String>),
    Value(Expression),
    /// `"*" times lives`
    Gauge(Spanned<String>, Expression),
    /// `room.title`
    Title(Span),
}

impl From<World> for Statement {
    fn from(statement: World) -> Self {
        Self::World(statement)
    }
}

pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("change", |cursor| {
        let from = cursor.name("a tile's name")?;
        cursor.expect_word("to")?;
        let to = cursor.name("a tile's name")?;
        Ok(World::Change { from, to, at: after(cursor, "at", position)? }.into())
    }),
    ("enter", |cursor| {
        let room = cursor.name("a room's name")?;
        Ok(World::Enter { room, at: after(cursor, "at", position)? }.into())
    }),
    ("start", |cursor| cursor.expect_word("game").map(|()| World::Restart(Restart::Game).into())),
    ("restart", restart),
    ("print", |cursor| Ok(World::Print(print(cursor)?).into())),
    ("menu", |cursor| Ok(World::Menu(cell(cursor)?).into())),
    ("sound", |cursor| Ok(World::Sound(cursor.name("a sound's name")?).into())),
    ("tune", |cursor| Ok(World::Tune(cursor.name("a tune's name")?).into())),
    ("silence", |_| Ok(World::Silence.into())),
    ("asm", |cursor| assembly::statement(cursor).map(Statement::World)),
];

fn restart(cursor: &mut Cursor) -> Parsed<Statement> {
    let choices = [("room", Restart::Room), ("game", Restart::Game)];
    let restart = match cursor.choice("`room` or `game`", &choices)? {
        Restart::Room if cursor.eat_word("afresh") => Restart::RoomAfresh,
        restart => restart,
    };
    Ok(World::Restart(restart).into())
}

pub fn print(cursor: &mut Cursor) -> Parsed<Print> {
    if cursor.is_word_at(0, "at") && cursor.peek_at(1) == Token::Number {
        let hint = "`at` comes last, with the column before the row: `print \"HI\" at 12, 0`";
        return Err(cursor.expected("what to print").hint(hint));
    }
    let items = cursor.list(|cursor| match cursor.peek() {
        Token::Text => {
            let text = cursor.text("")?;
            Ok(match after(cursor, "times", expression)? {
                Some(count) => Printed::Gauge(text, count),
                None => Printed::Text(text),
            })
        }
        _ if cursor.is_word_at(0, "room") && cursor.peek_at(1) == Token::Dot => {
            let start = cursor.advance();
            cursor.advance();
            cursor.expect_word("title").map(|()| Printed::Title(cursor.since(start)))
        }
        _ => expression(cursor).map(Printed::Value),
    })?;
    let (at, mut colours) = (cell(cursor)?, Vec::new());
    while !cursor.at_statement_end() {
        colours.push(colouring(cursor)?);
    }
    Ok(Print { items, at, colours })
}

fn cell(cursor: &mut Cursor) -> Parsed<[Expression; 2]> {
    cursor.choice("`at`, a column and a row", &[("at", ())])?;
    pair(cursor, expression)
}
