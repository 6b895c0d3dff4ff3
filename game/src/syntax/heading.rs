//! The game's heading and its panel.

use zxkit_formats::screen::Colour;
use zxkit_formats::{Key, Model};
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort, Span, Spanned, Token};

use super::body::{Body, body};
use super::statement::{Print, print};
use super::tile::{COLOURINGS, Colouring};
use super::words::{
    Parser, colour, file_name, keyboard_key, maybe_keyed, player, settings, spanned,
};
use crate::model::Direction;

pub const MOST_CHANGES: usize = 4000;

pub struct Heading {
    /// Its title, or else its `{`.
    pub span: Span,
    pub title: Option<String>,
    pub colours: Vec<Spanned<Colouring>>,
    pub settings: Vec<Spanned<Setting>>,
    pub body: Body,
}

pub enum Setting {
    Border(Colour),
    Fog(Colour),
    FramesATick(u8),
    Machine(Model),
    Seed(u16),
    SeedFromTitle,
    /// Each key is for the control with its index.
    Keys {
        player: usize,
        keys: Vec<(usize, Spanned<Key>)>,
    },
    Pause(Key),
    Font(Spanned<String>),
    Author(String),
    LoadingScreen(Spanned<String>),
    FirstRoom(Name),
    Remembers(usize),
    RemembersRoutes(usize),
    /// So many cells a tick.
    Searches(u8),
}

pub const MOST_ROUTES: i32 = 16;

const SETTINGS: &[(&str, Parser<Setting>)] = &[
    ("border", |cursor| colour(cursor).map(Setting::Border)),
    ("fog", |cursor| colour(cursor).map(Setting::Fog)),
    ("rate", rate),
    ("machine", machine),
    ("seed", |cursor| match cursor.eat_word("from") {
        true => cursor.expect_word("title").map(|()| Setting::SeedFromTitle),
        false => Ok(Setting::Seed(cursor.whole_in("a seed", 0..=65_535)?.value as u16)),
    }),
    ("keys", keys),
    ("pause", |cursor| keyboard_key(cursor).map(Setting::Pause)),
    ("font", |cursor| file_name(cursor).map(Setting::Font)),
    ("author", |cursor| Ok(Setting::Author(cursor.text("a name in quotation marks")?.value))),
    ("loading", |cursor| {
        cursor.expect_word("screen")?;
        file_name(cursor).map(Setting::LoadingScreen)
    }),
    ("first", |cursor| {
        cursor.expect_word("room")?;
        cursor.name("a room's name").map(Setting::FirstRoom)
    }),
    ("searches", |cursor| {
        let cells = cursor.whole_in("a number of cells", 8..=32)?;
        if cells.value % 8 != 0 {
            return Err(Diagnostic::error("this is 8, 16, 24 or 32").at(cells.span));
        }
        cursor.expect_word("cells").map(|()| Setting::Searches(cells.value as u8))
    }),
    ("remembers", |cursor| {
        if cursor.is_word_at(1, "routes") || cursor.is_word_at(1, "route") {
            let count = cursor.whole_in("a number of routes", 1..=MOST_ROUTES)?.value;
            cursor.advance();
            return Ok(Setting::RemembersRoutes(count as usize));
        }
        let count = cursor.whole_in("a number of changes", 0..=MOST_CHANGES as i32)?.value;
        cursor.expect_word("changes").map(|()| Setting::Remembers(count as usize))
    }),
];

pub fn heading(cursor: &mut Cursor) -> Parsed<Heading> {
    let (span, title) = match cursor.peek() {
        Token::OpenBrace => (cursor.span(), None),
        _ => cursor
            .text("the game's title in quotation marks")
            .map(|it| (it.span, Some(it.value)))?,
    };
    cursor.define(Sort::Game, Name { text: title.clone().unwrap_or("game".to_owned()), span });
    let (mut colours, mut settings) = (Vec::new(), Vec::new());
    let words: Vec<_> = SETTINGS.iter().map(|it| it.0).chain(["paper", "bright"]).collect();
    let own = |cursor: &mut Cursor| {
        if let Some(colouring) = maybe_keyed(cursor, COLOURINGS)? {
            colours.push(colouring);
            return Ok(true);
        }
        Ok(maybe_keyed(cursor, SETTINGS)?.map(|setting| settings.push(setting)).is_some())
    };
    let body = if cursor.at_statement_end() { Body::default() } else { body(cursor, &words, own)? };
    Ok(Heading { span, title, colours, settings, body })
}

/// A tick is from one to four frames. A rate that is not whole may be rounded either way.
fn rate(cursor: &mut Cursor) -> Parsed<Setting> {
    let Spanned { value, span } = cursor.number()?;
    let is_meant = |&frames: &u8| {
        let rate = 50.0 / f64::from(frames);
        (rate.floor()..=rate.ceil()).contains(&value)
    };
    let refusal = || Diagnostic::error("the rate is 50, 25, 16.7 or 12.5 ticks a second").at(span);
    (1..=4).find(is_meant).map(Setting::FramesATick).ok_or_else(refusal)
}

/// `machine 128k`, which is a number and a word.
fn machine(cursor: &mut Cursor) -> Parsed<Setting> {
    let start = cursor.span();
    let kilobytes = cursor.at_number().then(|| cursor.number()).transpose()?;
    match kilobytes.filter(|_| cursor.eat_word("k")).map(|it| it.value) {
        Some(48.0) => Ok(Setting::Machine(Model::Spectrum48)),
        Some(128.0) => Ok(Setting::Machine(Model::Spectrum128)),
        _ => Err(Diagnostic::error("the machine is `48k` or `128k`")
            .at(start)
            .hint("a game for the 128K runs on a +2, a +2A, a +3 and a Pentagon too")),
    }
}

/// `keys 2 up W, down S, fire C`
fn keys(cursor: &mut Cursor) -> Parsed<Setting> {
    let directions = Direction::NAMES.map(|(word, direction)| (word, direction.index()));
    let controls = [&directions[..], &[("fire", directions.len())]].concat();
    let player = player(cursor)?;
    let keys = cursor.list(|it| {
        Ok((it.choice("a direction or `fire`", &controls)?, spanned(it, keyboard_key)?))
    })?;
    Ok(Setting::Keys { player, keys })
}

pub struct Panel {
    /// Its side of the screen, and how many cells it takes from there.
    pub place: Spanned<(Direction, usize)>,
    pub parts: Vec<Spanned<PanelPart>>,
}

pub enum PanelPart {
    Print(Print),
    Picture(Spanned<String>),
}

pub fn panel(cursor: &mut Cursor) -> Parsed<Panel> {
    use Direction::{Down, Left, Right, Up};
    const PARTS: &[(&str, Parser<PanelPart>)] = &[
        ("print", |cursor| print(cursor).map(PanelPart::Print)),
        ("picture", |cursor| file_name(cursor).map(PanelPart::Picture)),
    ];
    let place = spanned(cursor, |cursor| {
        let sides = [("top", Up), ("bottom", Down), ("left", Left), ("right", Right)];
        let side = cursor.choice("a side of the screen", &sides)?;
        Ok((side, cursor.whole_in("a panel's size in cells", 1..=24)?.value as usize))
    })?;
    Ok(Panel { place, parts: settings(cursor, "`print` or `picture`", PARTS)? })
}
