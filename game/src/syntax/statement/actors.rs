//! Statements that make, place, show and remove actors and bullets.

use zxkit_source::{Cursor, Name, Parsed, Token};

use super::{Block, Flight, Statement, actor_name, block, flight};
use crate::model::Direction;
use crate::syntax::expression::{Expression, duration, expression, position};
use crate::syntax::property::MOST_OF_A_KIND;
use crate::syntax::words::{Parser, after, pair};

pub enum Actors {
    Spawn(Spawn),
    Formation(Formation),
    Place { actor: Option<Expression>, at: Expression },
    Remove(Option<Expression>),
    Fire(Fire),
    Show(Option<Name>),
    Hide,
}

pub struct Spawn {
    pub kind: Name,
    pub at: Option<Expression>,
    pub along: Option<Flight>,
    pub values: Vec<(Name, Expression)>,
}

pub struct Formation {
    pub leader: Name,
    pub at: Expression,
    pub spacing: [i32; 2],
    /// Each row's kinds from the left, and how many there are of each.
    pub rows: Vec<Vec<(Name, usize)>>,
}

pub struct Fire {
    pub bullet: Name,
    pub aim: Aim,
    pub from: Option<Expression>,
    /// How many bullets, and the degrees between them.
    pub spread: Option<[i32; 2]>,
    pub reload: Option<Expression>,
    pub only_if_clear: bool,
    /// What else happens when it fires.
    pub then: Block,
}

pub enum Aim {
    At(Expression),
    Leading(Expression),
    Straight(Direction),
    Angle(Expression),
    Ahead,
}

impl From<Actors> for Statement {
    fn from(statement: Actors) -> Self {
        Self::Actors(statement)
    }
}

pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("spawn", |cursor| Ok(Actors::Spawn(spawn(cursor, "at")?).into())),
    ("formation", |cursor| Ok(Actors::Formation(formation(cursor)?).into())),
    ("place", |cursor| {
        let actor = (!cursor.is_word_at(0, "at")).then(|| expression(cursor)).transpose()?;
        cursor.expect_word("at")?;
        Ok(Actors::Place { actor, at: position(cursor)? }.into())
    }),
    ("remove", |cursor| {
        let actor = (!cursor.at_statement_end()).then(|| expression(cursor));
        Ok(Actors::Remove(actor.transpose()?).into())
    }),
    ("fire", fire),
    ("show", |cursor| {
        let look = (!cursor.at_statement_end()).then(|| cursor.name("a sprite's name"));
        Ok(Actors::Show(look.transpose()?).into())
    }),
    ("hide", |_| Ok(Actors::Hide.into())),
];

/// `Kind at x, y along path with a = 1, b = 2`, where `preposition` stands for `at`.
pub fn spawn(cursor: &mut Cursor, preposition: &str) -> Parsed<Spawn> {
    let (kind, at) = (actor_name(cursor)?, after(cursor, preposition, position)?);
    let along = after(cursor, "along", flight)?;
    Ok(Spawn { kind, at, along, values: with_values(cursor)? })
}

/// `with a = 1, b = 2`, if that is next.
pub fn with_values(cursor: &mut Cursor) -> Parsed<Vec<(Name, Expression)>> {
    let value = |cursor: &mut Cursor| {
        let name = cursor.name("a variable's name")?;
        cursor.expect(Token::Equal, "`=`")?;
        Ok((name, expression(cursor)?))
    };
    Ok(after(cursor, "with", |cursor| cursor.list(value))?.unwrap_or_default())
}

pub fn formation(cursor: &mut Cursor) -> Parsed<Formation> {
    let leader = cursor.name("the name of the actor that leads it")?;
    cursor.expect_word("at")?;
    let at = position(cursor)?;
    cursor.expect_word("spacing")?;
    let spacing = pair(cursor, |cursor| Ok(cursor.whole_in("a spacing", 1..=127)?.value))?;
    let members = |cursor: &mut Cursor| {
        let count = cursor.whole_in("a number of actors", 1..=MOST_OF_A_KIND)?.value;
        Ok((actor_name(cursor)?, count as usize))
    };
    let rows =
        cursor.block(|cursor| cursor.expect_word("row").and_then(|()| cursor.list(members)))?;
    Ok(Formation { leader, at, spacing, rows })
}

fn fire(cursor: &mut Cursor) -> Parsed<Statement> {
    let bullet = cursor.name("a bullet's name")?;
    let mut from = after(cursor, "from", position)?;
    let aim = match cursor.eat_choice(&Direction::NAMES) {
        Some(direction) => Aim::Straight(direction),
        None if cursor.eat_word("at") => Aim::At(position(cursor)?),
        None if cursor.eat_word("leading") => Aim::Leading(expression(cursor)?),
        None if cursor.eat_word("angle") => Aim::Angle(expression(cursor)?),
        None => {
            cursor.eat_word("ahead");
            Aim::Ahead
        }
    };
    if from.is_none() {
        from = after(cursor, "from", position)?;
    }
    let spread = after(cursor, "spread", |cursor| {
        let bullets = cursor.whole_in("a spread", 2..=32)?.value;
        cursor.expect_word("by")?;
        Ok([bullets, cursor.whole_in("an angle", 1..=180)?.value])
    })?;
    let reload = after(cursor, "every", duration)?;
    let only_if_clear = after(cursor, "if", |cursor| cursor.expect_word("clear"))?.is_some();
    let then = if cursor.peek() == Token::OpenBrace { block(cursor)? } else { Vec::new() };
    Ok(Actors::Fire(Fire { bullet, aim, from, spread, reload, only_if_clear, then }).into())
}
