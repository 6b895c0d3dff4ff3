//! Statements that find a way through the room.

use zxkit_source::{Cursor, Parsed};

use super::{Move, Statement};
use crate::syntax::expression::{Expression, position};
use crate::syntax::words::after;

pub struct Route {
    pub target: Expression,
    pub flees: bool,
    pub keeps_apart: bool,
}

pub fn route(cursor: &mut Cursor, flees: bool) -> Parsed<Statement> {
    let target = position(cursor)?;
    let keeps_apart = after(cursor, "keeping", |it| it.expect_word("apart"))?.is_some();
    Ok(Move::Route(Route { target, flees, keeps_apart }).into())
}
