//! `from` and `spacing`: where the frames of a sprite's or a tile's sheet lie.

use zxkit_source::{Cursor, Parsed, Token};

use super::words::pair;

const FURTHEST: i32 = 65_535;

/// After `from`: the first frame's top left pixel.
pub fn first_frame(cursor: &mut Cursor) -> Parsed<[usize; 2]> {
    pair(cursor, |cursor| pixels(cursor, "a place in a picture"))
}

/// After `spacing`: the gaps across and down, or one number for both.
pub fn spacing(cursor: &mut Cursor) -> Parsed<[usize; 2]> {
    let gap = |cursor: &mut Cursor| pixels(cursor, "the gap between frames");
    let across = gap(cursor)?;
    Ok([across, if cursor.eat(Token::Comma) { gap(cursor)? } else { across }])
}

fn pixels(cursor: &mut Cursor, what: &str) -> Parsed<usize> {
    Ok(cursor.whole_in(what, 0..=FURTHEST)?.value as usize)
}
