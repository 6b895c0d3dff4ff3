//! Reads the statements that draw a path.

use kurbo::Vec2;
use zxkit_source::{Cursor, Parsed, Token};

use super::{Angle, Parser, Statement, Waypoint};
use crate::{MAX_STEP, MAX_STEPS, svg};

const MAX_PIXELS: f64 = 10_000.0;
const MAX_DEGREES: f64 = 36_000.0;
const SIDES: &[(&str, f64)] = &[("left", -1.0), ("right", 1.0)];

pub const MOVES: &[(&str, Parser)] = &[
    ("speed", |it| Ok(Statement::Speed(it.number_in("a speed", 0.01..=MAX_STEP.into())?.value))),
    ("heading", |cursor| heading(cursor).map(Statement::Heading)),
    ("forward", |cursor| pixels(cursor).map(Statement::Forward)),
    ("line", |cursor| cursor.list(waypoint).map(Statement::Line)),
    ("curve", |cursor| cursor.list(waypoint).map(Statement::Curve)),
    ("wait", |cursor| ticks(cursor).map(Statement::Wait)),
    ("turn", turn),
    ("spiral", spiral),
    ("wave", wave),
    ("svg", svg),
];

pub fn ticks(cursor: &mut Cursor) -> Parsed<u32> {
    let ticks = cursor.whole_in("the number of ticks", 1..=MAX_STEPS as i32)?;
    cursor.eat_choice(&[("tick", ()), ("ticks", ())]);
    Ok(ticks.value as u32)
}

/// `left 90`, `right 90` or `90`.
pub fn rotation(cursor: &mut Cursor) -> Parsed<Angle> {
    if cursor.at_number() {
        return degrees(cursor).map(Angle::Bare);
    }
    Ok(Angle::Clockwise(cursor.choice("`left` or `right`", SIDES)? * degrees(cursor)?))
}

fn degrees(cursor: &mut Cursor) -> Parsed<f64> {
    Ok(cursor.number_in("an angle", -MAX_DEGREES..=MAX_DEGREES)?.value)
}

fn pixels(cursor: &mut Cursor) -> Parsed<f64> {
    Ok(cursor.number_in("a distance", -MAX_PIXELS..=MAX_PIXELS)?.value)
}

fn radius(cursor: &mut Cursor) -> Parsed<f64> {
    Ok(cursor.number_in("a radius", 0.0..=MAX_PIXELS)?.value)
}

/// An angle, a direction, or a diagonal such as `down left`.
fn heading(cursor: &mut Cursor) -> Parsed<Angle> {
    if cursor.at_number() {
        return degrees(cursor).map(Angle::Bare);
    }
    let directions = [("up", -90.0), ("down", 90.0), ("left", 180.0), ("right", 0.0)];
    let degrees: f64 = cursor.choice("a direction or an angle", &directions)?;
    let side = if degrees.abs() == 90.0 { cursor.eat_choice(SIDES) } else { None };
    Ok(Angle::Clockwise(degrees - side.unwrap_or(0.0) * degrees / 2.0))
}

/// `8, -4`, `(8, -4)` or `home`.
fn waypoint(cursor: &mut Cursor) -> Parsed<Waypoint> {
    if cursor.eat_word("home") {
        return Ok(Waypoint::Home);
    }
    let bracketed = cursor.eat(Token::OpenParen);
    if !cursor.at_number() {
        return Err(cursor.expected("a point such as `8, -4`, or `home`"));
    }
    let x = pixels(cursor)?;
    cursor.expect(Token::Comma, "`,` and a distance for y")?;
    let y = pixels(cursor)?;
    if bracketed {
        cursor.expect(Token::CloseParen, "`)`")?;
    }
    Ok(Waypoint::Offset(Vec2::new(x, y)))
}

fn turn(cursor: &mut Cursor) -> Parsed<Statement> {
    let turn = rotation(cursor)?;
    if !cursor.eat_word("radius") {
        return Ok(Statement::Turn(turn));
    }
    Ok(Statement::Spiral { turn, radii: [radius(cursor)?; 2] })
}

fn spiral(cursor: &mut Cursor) -> Parsed<Statement> {
    let turn = rotation(cursor)?;
    cursor.expect_word("radius")?;
    let first = radius(cursor)?;
    cursor.expect_word("to")?;
    Ok(Statement::Spiral { turn, radii: [first, radius(cursor)?] })
}

fn wave(cursor: &mut Cursor) -> Parsed<Statement> {
    let length = pixels(cursor)?;
    cursor.expect_word("swing")?;
    let swing = cursor.number_in("a swing", -1000.0..=1000.0)?.value;
    let mut cycles = 1.0;
    if cursor.eat_word("cycles") {
        cycles = cursor.number_in("the number of cycles", 0.25..=1000.0)?.value;
    }
    Ok(Statement::Wave { length, swing, cycles })
}

fn svg(cursor: &mut Cursor) -> Parsed<Statement> {
    let text = cursor.text("a path or a file's name in quotation marks")?;
    if !text.value.to_ascii_lowercase().ends_with(".svg") {
        let path = svg::path_from_data(&text.value).map_err(|error| error.at(text.span))?;
        return Ok(Statement::SvgPath(path));
    }
    let path = cursor.eat_word("path").then(|| cursor.text("the path's name in quotation marks"));
    Ok(Statement::SvgFile { file: text, path: path.transpose()? })
}
