//! Statements that move an actor.

use zxkit_patterns::Orientation;
use zxkit_source::{Cursor, Name, Parsed, Spanned, Token};

use super::Statement;
use crate::model::Direction;
use crate::syntax::expression::{Expression, expression, position};
use crate::syntax::words::{Parser, after, direction, few_ticks, pair, player};

pub enum Move {
    Controls {
        player: usize,
        directions: Vec<Direction>,
    },
    Mouse(Vec<Direction>),
    Straight(Direction),
    Ahead,
    By([Expression; 2]),
    Zigzag(Direction, Option<u8>),
    Chase(Expression),
    Avoid(Expression),
    Route(super::Route),
    /// One of these, at random.
    Play(Vec<Flight>),
    KeepFormation,
    ReturnToFormation,
    Jump(Expression),
    Steer(Expression),
}

pub struct Flight {
    pub template: Name,
    pub orientation: Orientation,
    pub facing: Option<Expression>,
    pub pace: Option<Spanned<f64>>,
    pub weight: u8,
}

impl From<Move> for Statement {
    fn from(movement: Move) -> Self {
        Self::Move(movement)
    }
}

pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("controls", |cursor| {
        let player = if cursor.eat_word("mouse") { None } else { Some(player(cursor)?) };
        cursor.eat(Token::Comma);
        let directions = if cursor.at_statement_end() { vec![] } else { cursor.list(direction)? };
        Ok(match player {
            Some(player) => Move::Controls { player, directions }.into(),
            None => Move::Mouse(directions).into(),
        })
    }),
    ("move", |cursor| match cursor.eat_choice(&Direction::NAMES) {
        Some(direction) => Ok(Move::Straight(direction).into()),
        None if cursor.eat_word("ahead") => Ok(Move::Ahead.into()),
        None => Ok(Move::By(pair(cursor, expression)?).into()),
    }),
    ("zigzag", |cursor| {
        Ok(Move::Zigzag(direction(cursor)?, after(cursor, "every", few_ticks)?).into())
    }),
    ("chase", |cursor| Ok(Move::Chase(position(cursor)?).into())),
    ("avoid", |cursor| Ok(Move::Avoid(position(cursor)?).into())),
    ("steer", |cursor| Ok(Move::Steer(position(cursor)?).into())),
    ("route", |cursor| super::routes::route(cursor, false)),
    ("flee", |cursor| super::routes::route(cursor, true)),
    ("play", |cursor| {
        if cursor.is_word_at(1, "of") && cursor.eat_word("one") {
            cursor.advance();
            return Ok(Move::Play(cursor.list(flight)?).into());
        }
        Ok(Move::Play(vec![flight(cursor)?]).into())
    }),
    ("keep", |cursor| cursor.expect_word("formation").map(|()| Move::KeepFormation.into())),
    ("jump", |cursor| Ok(Move::Jump(expression(cursor)?).into())),
];

pub fn flight(cursor: &mut Cursor) -> Parsed<Flight> {
    let template = cursor.name("a template's name")?;
    let orientation = Orientation::default();
    let mut flight = Flight { template, orientation, facing: None, pace: None, weight: 1 };
    loop {
        if cursor.eat_word("mirrored") {
            flight.orientation.mirrored = true;
        } else if cursor.eat_word("flipped") {
            flight.orientation.flipped = true;
        } else if cursor.eat_word("facing") {
            flight.facing = Some(expression(cursor)?);
        } else if cursor.eat_word("at") {
            flight.pace = Some(cursor.number_in("a template's pace", 0.01..=64.0)?);
        } else if cursor.eat_word("weight") {
            flight.weight = cursor.whole_in("a weight", 1..=255)?.value as u8;
        } else {
            return Ok(flight);
        }
    }
}
