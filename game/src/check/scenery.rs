//! The game's settings, its tiles, and art.

use std::collections::HashMap;

use zxkit_art::Art;
use zxkit_formats::screen::{Colour, attribute};
use zxkit_source::{Diagnostic, Parsed, Span, Spanned};

use super::{Checker, Names};
use crate::model::Tile;
use crate::syntax::scenery::{Heading, Setting};
use crate::syntax::{self, Rows};

/// A cell's tile is a byte, and one value means empty.
const MAX_TILES: usize = 255;

pub struct Settings {
    pub title: String,
    pub colours: Colours,
    pub border: Colour,
    pub frames_a_tick: u8,
    pub seed: u16,
}

#[derive(Clone, Copy)]
pub struct Colours {
    ink: Colour,
    paper: Colour,
    bright: bool,
}

impl Colours {
    fn with(mut self, settings: &[Spanned<Setting>]) -> Self {
        for setting in settings {
            match setting.value {
                Setting::Ink(ink) => self.ink = ink,
                Setting::Paper(paper) => self.paper = paper,
                Setting::Bright => self.bright = true,
                _ => {}
            }
        }
        self
    }

    fn tile(self, name: &str, lines: [u8; 8]) -> Tile {
        Tile {
            name: name.to_owned(),
            attribute: attribute(self.ink, self.paper, self.bright),
            lines,
        }
    }
}

pub struct Tiles {
    pub tiles: Vec<Tile>,
    /// Without the empty tile, so each is one less than its tile's number.
    pub names: Names,
    pub by_character: HashMap<char, (u8, Span)>,
}

impl Checker {
    pub(super) fn settings(&mut self, headings: &[Heading], default_title: &str) -> Settings {
        if let [first, second, ..] = headings {
            let error = Diagnostic::error("a game has one `game` heading").at(second.title.span);
            self.errors.push(error.related(first.title.span, "the first"));
        }
        let given = headings.first().map_or(&[][..], |heading| &heading.settings);
        self.refuse_repeats(given);
        let colours =
            Colours { ink: Colour::White, paper: Colour::Black, bright: false }.with(given);
        let title =
            headings.first().map_or(default_title, |heading| &heading.title.value).to_owned();
        let mut settings =
            Settings { title, colours, border: colours.paper, frames_a_tick: 1, seed: 0 };
        for setting in given {
            match setting.value {
                Setting::Border(border) => settings.border = border,
                Setting::FramesATick(frames) => settings.frames_a_tick = frames,
                Setting::Seed(seed) => settings.seed = seed,
                _ => {}
            }
        }
        settings
    }

    pub(super) fn tiles(&mut self, written: &[syntax::scenery::Tile], colours: Colours) -> Tiles {
        if let Some(extra) = written.get(MAX_TILES) {
            self.error(format!("a game can have at most {MAX_TILES} tiles"), extra.name.span);
        }
        let mut tiles = Tiles {
            tiles: vec![colours.tile("empty", [0; 8])],
            names: self.names("tile", written.iter().map(|tile| &tile.name)),
            by_character: HashMap::new(),
        };
        for tile in written {
            self.refuse_repeats(&tile.settings);
            if let Some(character) = &tile.character {
                let claimed = tiles.claim(character);
                self.report(claimed);
            }
            let lines = tile.settings.iter().find_map(|setting| match &setting.value {
                Setting::Art(rows) => self.report(tile_lines(rows, setting.span)),
                _ => None,
            });
            let colours = colours.with(&tile.settings);
            tiles.tiles.push(colours.tile(&tile.name.text, lines.unwrap_or_default()));
        }
        tiles
    }
}

impl Tiles {
    /// Gives a map's character to the tile that is about to be added.
    fn claim(&mut self, text: &Spanned<String>) -> Parsed<()> {
        let error = |message: String| Diagnostic::error(message).at(text.span);
        let character = match text.value.parse() {
            Ok('.') => return Err(error("in a map, `.` is always empty".to_owned())),
            Ok(character) => character,
            Err(_) => return Err(error("one character stands for a tile in a map".to_owned())),
        };
        match self.by_character.insert(character, (self.tiles.len() as u8, text.span)) {
            Some((_, first)) => {
                Err(error(format!("two tiles claim `{character}`")).related(first, "the first"))
            }
            None => Ok(()),
        }
    }
}

fn tile_lines(rows: &Rows, span: Span) -> Parsed<[u8; 8]> {
    let art = art(rows, span)?;
    match (art.width(), art.height()) {
        (8, 8) => Ok(std::array::from_fn(|y| art.shifted_row(y, 0)[0].ink)),
        (width, height) => {
            let message = format!("a tile is 8 by 8 pixels, but this is {width} by {height}");
            Err(Diagnostic::error(message).at(span))
        }
    }
}

pub fn art(rows: &Rows, span: Span) -> Parsed<Art> {
    let texts: Vec<&str> = rows.iter().map(|row| row.value.as_str()).collect();
    Art::from_rows(&texts).map_err(|fault| {
        let error = Diagnostic::error(fault.to_string());
        match fault {
            zxkit_art::Error::Empty => error.at(span),
            zxkit_art::Error::Ragged { row, .. } => error.at(rows[row].span),
            zxkit_art::Error::UnknownPixel { row, column, .. } => error
                .at(character_span(&rows[row], column))
                .hint("`#` is ink, `-` is paper and `.` is see-through"),
        }
    })
}

/// Where character number `column` of a quoted row is.
pub fn character_span(row: &Spanned<String>, column: usize) -> Span {
    let written_length = |character: char| if character == '"' { 2 } else { character.len_utf8() };
    let mut lengths = row.value.chars().map(written_length);
    let start = row.span.range().start + 1 + lengths.by_ref().take(column).sum::<usize>();
    Span::new(row.span.file(), start..start + lengths.next().unwrap_or(0))
}
