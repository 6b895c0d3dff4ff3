//! The game's heading and its tiles, which share the settings for colour.

use zxkit_formats::screen::Colour;
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Spanned, Token};

use super::{Parser, Rows, colour, keyed, rows};

pub struct Heading {
    pub title: Spanned<String>,
    pub settings: Vec<Spanned<Setting>>,
}

pub struct Tile {
    pub name: Name,
    /// What stands for it in a map.
    pub character: Option<Spanned<String>>,
    pub settings: Vec<Spanned<Setting>>,
}

pub enum Setting {
    Ink(Colour),
    Paper(Colour),
    Bright,
    Border(Colour),
    FramesATick(u8),
    Seed(u16),
    Art(Rows),
}

const COLOURS: [(&str, Parser<Setting>); 3] = [
    ("ink", |cursor| colour(cursor).map(Setting::Ink)),
    ("paper", |cursor| colour(cursor).map(Setting::Paper)),
    ("bright", |_| Ok(Setting::Bright)),
];

const OF_A_GAME: [(&str, Parser<Setting>); 3] = [
    ("border", |cursor| colour(cursor).map(Setting::Border)),
    ("rate", rate),
    ("seed", |cursor| Ok(Setting::Seed(cursor.whole_in("a seed", 0..=65_535)?.value as u16))),
];

const OF_A_TILE: [(&str, Parser<Setting>); 1] = [("art", |cursor| rows(cursor).map(Setting::Art))];

pub fn heading(cursor: &mut Cursor) -> Parsed<Heading> {
    let title = cursor.text("the game's title in quotation marks")?;
    Ok(Heading { title, settings: settings(cursor, "a setting of the game", &OF_A_GAME)? })
}

pub fn tile(cursor: &mut Cursor) -> Parsed<Tile> {
    let name = cursor.name("the tile's name")?;
    let character = (cursor.peek() == Token::Text).then(|| cursor.text("")).transpose()?;
    Ok(Tile { name, character, settings: settings(cursor, "a setting of a tile", &OF_A_TILE)? })
}

fn settings(
    cursor: &mut Cursor,
    what: &str,
    own: &[(&str, Parser<Setting>)],
) -> Parsed<Vec<Spanned<Setting>>> {
    if cursor.at_statement_end() {
        return Ok(Vec::new());
    }
    let parsers = [&COLOURS, own].concat();
    cursor.block(|cursor| keyed(cursor, what, &parsers))
}

fn rate(cursor: &mut Cursor) -> Parsed<Setting> {
    match cursor.number()? {
        Spanned { value: 50.0, .. } => Ok(Setting::FramesATick(1)),
        Spanned { value: 25.0, .. } => Ok(Setting::FramesATick(2)),
        other => Err(Diagnostic::error("the rate is 50 or 25 ticks a second").at(other.span)),
    }
}
