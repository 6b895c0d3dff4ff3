//! Statements by which an actor finds its way without a map.

use zxkit_source::{Cursor, Parsed};

use super::{Move, Statement};
use crate::syntax::expression::{Expression, expression, position, two_places};
use crate::syntax::words::Parser;

pub enum Steering {
    To(Expression),
    Wander(Ground),
    Patrol(Vec<Expression>),
}

/// Where a wanderer picks its waypoints.
pub enum Ground {
    Anywhere,
    Between([Expression; 2]),
    Within { radius: Expression, centre: Expression },
}

impl From<Steering> for Statement {
    fn from(steering: Steering) -> Self {
        Move::Steering(steering).into()
    }
}

pub const STATEMENTS: &[(&str, Parser<Statement>)] = &[
    ("steer", |cursor| Ok(Steering::To(position(cursor)?).into())),
    ("wander", |cursor| Ok(Steering::Wander(ground(cursor)?).into())),
    ("patrol", |cursor| {
        let mut waypoints = Vec::from(two_places(cursor)?);
        while cursor.eat_word("to") {
            waypoints.push(position(cursor)?);
        }
        Ok(Steering::Patrol(waypoints).into())
    }),
];

fn ground(cursor: &mut Cursor) -> Parsed<Ground> {
    if cursor.at_statement_end() {
        return Ok(Ground::Anywhere);
    } else if cursor.choice("`in` or `within`", &[("in", true), ("within", false)])? {
        return two_places(cursor).map(Ground::Between);
    }
    let radius = expression(cursor)?;
    cursor.expect_word("of")?;
    Ok(Ground::Within { radius, centre: position(cursor)? })
}
