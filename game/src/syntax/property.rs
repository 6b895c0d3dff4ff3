//! The properties of actors, bullets and states.

use zxkit_formats::screen::{Colour, attribute};
use zxkit_source::{Cursor, Diagnostic, Name, Parsed};

use super::expression::{Expression, expression};
use super::sprite::{Sprite, sprite};
use super::words::{Parser, after, colour, few_ticks, fraction, pair, phrase};
use crate::model::{Body, Direction, Edges, Rule};

pub const TOP_SPEED: f64 = 64.0;
/// The most of one kind that can be alive at once.
pub const MOST_OF_A_KIND: i32 = 64;

pub enum Property {
    Sprite(Sprite),
    /// The bits that it sets in an attribute.
    Ink(u8),
    InCells,
    Speed(f64),
    Gravity(f64),
    Drift([f64; 2]),
    BlockedBy(Obstacle),
    NeverReverse,
    Harmless,
    Sight(Sight),

    Body(Body),
    Radius(i32),
    HitsByPixels,
    Edges(Edges),
    Grid(u8),
    Travels,
    Links(u8),
    AtMost(usize),
    Lasts(u8),
    StartsIn(Name),
}

impl Property {
    pub fn suits_a_state(&self) -> bool {
        use Property::*;
        matches!(self, Sprite(_) | Ink(_) | InCells | Speed(_) | Gravity(_) | Drift(_))
            || matches!(self, BlockedBy(_) | NeverReverse | Harmless | Sight(_))
    }

    pub fn suits_a_bullet(&self) -> bool {
        use Property::*;
        matches!(self, Sprite(_) | Speed(_) | BlockedBy(_) | Body(_) | Radius(_))
            || matches!(self, HitsByPixels | AtMost(_) | Lasts(_))
    }
}

pub struct Sight {
    pub range: Expression,
    /// Whether the range is added to the actor's own.
    pub is_further: bool,
    /// Its whole angle, in degrees.
    pub cone: Option<i32>,
}

pub enum Obstacle {
    Nothing,
    TilesExcept(Vec<Name>),
    Scenery(Rule),
}

const EDGES: [(&str, Edges); 5] = [
    ("block", Edges::Block),
    ("bounce", Edges::Bounce),
    ("wrap", Edges::Wrap),
    ("remove", Edges::Remove),
    ("open", Edges::Open),
];

pub const PROPERTIES: &[(&str, Parser<Property>)] = &[
    ("sprite", |cursor| sprite(cursor).map(Property::Sprite)),
    ("ink", |cursor| {
        let bright = cursor.eat_word("bright");
        Ok(Property::Ink(attribute(colour(cursor)?, Colour::Black, bright)))
    }),
    ("drawn", |cursor| phrase(cursor, "in cells").map(|()| Property::InCells)),
    ("speed", |cursor| fraction(cursor, "a speed", TOP_SPEED, false).map(Property::Speed)),
    ("gravity", |cursor| fraction(cursor, "gravity", 8.0, false).map(Property::Gravity)),
    ("drift", drift),
    ("blocked", |cursor| phrase(cursor, "by").and_then(|()| blocked_by(cursor))),
    ("never", |cursor| phrase(cursor, "reverse").map(|()| Property::NeverReverse)),
    ("harmless", |_| Ok(Property::Harmless)),
    ("sight", sight),
    ("body", |cursor| {
        let [width, height] = pair(cursor, |it| Ok(it.whole_in("a body's size", 1..=64)?.value))?;
        Ok(Property::Body(Body { width, height }))
    }),
    ("radius", |cursor| Ok(Property::Radius(cursor.whole_in("a radius", 0..=60)?.value))),
    ("hits", |cursor| phrase(cursor, "by pixels").map(|()| Property::HitsByPixels)),
    ("edges", |cursor| cursor.choice("what the edges do", &EDGES).map(Property::Edges)),
    ("grid", grid),
    ("links", |cursor| {
        Ok(Property::Links(cursor.whole_in("a number of links", 1..=16)?.value as u8))
    }),
    ("travels", |_| Ok(Property::Travels)),
    ("at", |cursor| {
        phrase(cursor, "most")?;
        Ok(Property::AtMost(cursor.whole_in("a pool's size", 1..=MOST_OF_A_KIND)?.value as usize))
    }),
    ("lasts", |cursor| few_ticks(cursor).map(Property::Lasts)),
    ("starts", |cursor| {
        phrase(cursor, "in")?;
        cursor.name("the name of where it starts").map(Property::StartsIn)
    }),
];

fn drift(cursor: &mut Cursor) -> Parsed<Property> {
    Ok(Property::Drift(match cursor.eat_choice(&Direction::NAMES) {
        Some(direction) => {
            let speed = fraction(cursor, "a drift", TOP_SPEED, false)?;
            direction.step().map(|sign| f64::from(sign) * speed)
        }
        None => pair(cursor, |cursor| fraction(cursor, "a drift", TOP_SPEED, true))?,
    }))
}

fn sight(cursor: &mut Cursor) -> Parsed<Property> {
    let (range, is_further) = (expression(cursor)?, cursor.eat_word("further"));
    let cone = after(cursor, "cone", |it| Ok(it.whole_in("a cone's angle", 10..=350)?.value))?;
    Ok(Property::Sight(Sight { range, is_further, cone }))
}

fn grid(cursor: &mut Cursor) -> Parsed<Property> {
    let size = cursor.whole_in("a grid", 2..=32)?;
    match size.value as u8 {
        pixels if pixels.is_power_of_two() => Ok(Property::Grid(pixels)),
        _ => Err(Diagnostic::error("a grid is 2, 4, 8, 16 or 32 pixels").at(size.span)),
    }
}

fn blocked_by(cursor: &mut Cursor) -> Parsed<Property> {
    let obstacle = if cursor.eat_word("nothing") {
        Obstacle::Nothing
    } else if cursor.eat_word("tiles") {
        let tiles = after(cursor, "except", |it| it.list(|it| it.name("a tile's name")))?;
        Obstacle::TilesExcept(tiles.unwrap_or_default())
    } else {
        Obstacle::Scenery(scenery_rule(cursor)?)
    };
    Ok(Property::BlockedBy(obstacle))
}

fn scenery_rule(cursor: &mut Cursor) -> Parsed<Rule> {
    const WORDS: [&str; 6] = ["tiles", "pixels", "ink", "paper", "bright", "nothing"];
    let (mut mask, mut value, mut ink_only) = (0, 0, false);
    loop {
        let start = cursor.span();
        let (bits, wanted) = match cursor.eat_choice(&[("ink", 0), ("paper", 3)]) {
            Some(shift) => (7 << shift, (colour(cursor)? as u8) << shift),
            None if cursor.eat_word("bright") => (64, 64),
            None if cursor.eat_word("pixels") => (0, 0),
            None => return Err(cursor.expected_one_of("what blocks it", WORDS.into_iter())),
        };
        if mask & bits != 0 {
            return Err(Diagnostic::error("a cell has only one of these").at(cursor.since(start)));
        }
        (mask, value, ink_only) = (mask | bits, value | wanted, ink_only || bits == 0);
        if !cursor.eat_word("and") {
            return Ok(Rule::Attribute { mask, value, ink_only });
        }
    }
}
