//! Tiles, and the words for colour that they share with the game and with `print`.

use strum::VariantArray;
use zxkit_formats::screen::Colour;
use zxkit_source::{Cursor, Diagnostic, Name, Parsed, Sort, Spanned, Token};

use super::sheet::{first_frame, spacing};
use super::words::{
    Parser, Rows, after, colour, file_name, keyed, maybe_keyed, named, pair, rows, spanned,
};
use crate::model::{Colours, Quality, colour_bits};

#[derive(Clone, Copy)]
pub enum Colouring {
    Ink(Colour),
    Paper(Colour),
    Bright,
}

pub const COLOURINGS: &[(&str, Parser<Colouring>)] = &[
    ("ink", |cursor| colour(cursor).map(Colouring::Ink)),
    ("paper", |cursor| colour(cursor).map(Colouring::Paper)),
    ("bright", |_| Ok(Colouring::Bright)),
];

pub fn colouring(cursor: &mut Cursor) -> Parsed<Spanned<Colouring>> {
    keyed(cursor, "`ink`, `paper` or `bright`", COLOURINGS)
}

impl Colours {
    pub fn with(mut self, colourings: &[Spanned<Colouring>]) -> Self {
        for colouring in colourings {
            match colouring.value {
                Colouring::Ink(ink) => self.ink = ink,
                Colouring::Paper(paper) => self.paper = paper,
                Colouring::Bright => self.bright = true,
            }
        }
        self
    }
}

/// The bits of an attribute that these say nothing of.
pub fn bits_left_by(colourings: &[Spanned<Colouring>]) -> u8 {
    colourings.iter().fold(colour_bits::ALL, |left, colouring| match colouring.value {
        Colouring::Ink(_) => left & !colour_bits::INK,
        Colouring::Paper(_) => left & !colour_bits::PAPER,
        Colouring::Bright => left & !colour_bits::BRIGHT,
    })
}

pub struct Tile {
    pub name: Name,
    /// What stands for it in a map.
    pub character: Option<Spanned<String>>,
    pub colours: Vec<Spanned<Colouring>>,
    pub qualities: Vec<Quality>,
    pub art: Vec<Spanned<TileArt>>,
}

pub enum TileArt {
    Rows(Rows),
    File {
        name: Spanned<String>,
        /// The top left one of the picture's cells, counting from 1.
        cell: usize,
        /// In columns and rows.
        size: [usize; 2],
        from: Option<[usize; 2]>,
        spacing: Option<[usize; 2]>,
    },
}

pub fn tile(cursor: &mut Cursor) -> Parsed<Tile> {
    let name = cursor.declare(Sort::Tile, "the tile's name")?;
    let character = (cursor.peek() == Token::Text).then(|| cursor.text("")).transpose()?;
    let mut tile = Tile { name, character, colours: vec![], qualities: vec![], art: vec![] };
    if !cursor.at_statement_end() {
        cursor.block(|cursor| tile.setting(cursor))?;
    }
    Ok(tile)
}

impl Tile {
    fn setting(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let qualities = named(Quality::VARIANTS);
        if let Some(colouring) = maybe_keyed(cursor, COLOURINGS)? {
            self.colours.push(colouring);
        } else if let Some(quality) = cursor.eat_choice(&qualities) {
            self.qualities.push(quality);
        } else if cursor.is_word_at(0, "art") {
            self.art.push(spanned(cursor, art)?);
        } else {
            let words = qualities.iter().map(|it| it.0).chain(["art", "ink", "paper", "bright"]);
            return Err(cursor.expected_one_of("a setting of a tile", words));
        }
        Ok(())
    }
}

fn art(cursor: &mut Cursor) -> Parsed<TileArt> {
    cursor.advance();
    if cursor.peek() != Token::Text {
        return rows(cursor).map(TileArt::Rows);
    }
    let name = file_name(cursor)?;
    let cell = after(cursor, "cell", |cursor| cursor.whole_in("a cell's number", 1..=65_535))?;
    let size = after(cursor, "size", |cursor| pair(cursor, side))?.unwrap_or([1, 1]);
    let (from, spacing) = (after(cursor, "from", first_frame)?, after(cursor, "spacing", spacing)?);
    let cell = cell.map_or(1, |cell| cell.value as usize);
    Ok(TileArt::File { name, cell, size, from, spacing })
}

/// It is written in pixels, as a sprite's is.
fn side(cursor: &mut Cursor) -> Parsed<usize> {
    let Spanned { value, span } = cursor.whole_in("a tile's size", 1..=256)?;
    match value % 8 {
        0 => Ok(value as usize / 8),
        _ => Err(Diagnostic::error("a tile's size is in pixels, and a multiple of 8").at(span)),
    }
}
