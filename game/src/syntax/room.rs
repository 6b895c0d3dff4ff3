//! Rooms, screens and worlds: their scenery and the actors placed in them.

use strum::VariantArray;
use zxkit_source::{Cursor, Name, Parsed, Sort, Span, Spanned, Token};

use super::Program;
use super::body::{Body, body};
use super::statement::Actors;
use super::statement::phrases;
use super::statement::{Formation, Spawn, formation, spawn};
use super::vocabulary::Vocabulary;
use super::words::{
    Parser, Rows, direction, file_name, maybe_keyed, named, rows, span_of_numbers, spanned,
};
use crate::effects::{Callees, Effects};
use crate::model::{Direction, Quality};

pub struct Room {
    pub name: Name,
    pub title: Option<Spanned<String>>,
    pub is_screen: bool,
    pub parts: Vec<Spanned<Part>>,
    pub body: Body,
}

pub enum Part {
    Map(Rows),
    Fill(Name),
    Picture(Spanned<String>),
    Exit(Direction, Name),
    Placement(Spawn),
    Formation(Formation),
}

impl Part {
    pub fn is_scenery(&self) -> bool {
        matches!(self, Self::Map(_) | Self::Fill(_) | Self::Picture(_))
    }
}

const PARTS: &[(&str, Parser<Part>)] = &[
    ("map", |cursor| rows(cursor).map(Part::Map)),
    ("fill", |cursor| cursor.name("a tile's name").map(Part::Fill)),
    ("picture", |cursor| file_name(cursor).map(Part::Picture)),
    ("formation", |cursor| formation(cursor).map(Part::Formation)),
    ("exit", |cursor| {
        let side = direction(cursor)?;
        cursor.expect_word("to")?;
        Ok(Part::Exit(side, cursor.name("a room's name")?))
    }),
];

pub fn room(cursor: &mut Cursor, is_screen: bool) -> Parsed<Room> {
    let (name, mut parts) = (cursor.declare(Sort::Room, "the room's name")?, Vec::new());
    let title = (cursor.peek() == Token::Text).then(|| cursor.text("")).transpose()?;
    let words: Vec<_> = PARTS.iter().map(|it| it.0).collect();
    let body = body(cursor, &words, |cursor| {
        // An actor may be called `Fire` or `Wave`: only these statements go on with `at`, the
        // last as it does in BASIC, which has an error of its own.
        let takes_at = ["place", "menu", "print"].iter().any(|it| cursor.is_word_at(0, it));
        let is_actor = Vocabulary::of(cursor).has_actor(cursor.word_at(0).unwrap_or_default());
        let is_phrase = phrases::is_next(cursor) && !is_actor;
        let part = match cursor.is_word_at(1, "at") && !takes_at && !is_phrase {
            true => Some(spanned(cursor, |cursor| spawn(cursor, "at").map(Part::Placement))?),
            false => maybe_keyed(cursor, PARTS)?,
        };
        Ok(part.map(|part| parts.push(part)).is_some())
    })?;
    Ok(Room { name, title, is_screen, parts, body })
}

/// If a room's script waits before a formation, its formations are among its statements.
pub fn time_formations(program: &mut Program) {
    for index in 0..program.rooms.len() {
        let body = &program.rooms[index].body;
        let callees = Callees::new(program, body.procedures.iter().collect());
        let waits =
            |it: &&Spanned<_>| callees.effects(&it.value, None).contains(Effects::TAKES_TIME);
        if let Some(wait) = body.statements.iter().find(waits).map(|it| it.span) {
            program.rooms[index].time_formations(wait);
        }
    }
}

impl Room {
    fn time_formations(&mut self, first_wait: Span) {
        let is_formation = |part: &Spanned<Part>| matches!(part.value, Part::Formation(_));
        let statements = &mut self.body.statements;
        let last = self.parts.iter().rfind(|part| is_formation(part));
        if last.is_none_or(|last| last.span < first_wait) {
            return;
        }
        for Spanned { value, span } in self.parts.extract_if(.., |part| is_formation(part)) {
            if let Part::Formation(formation) = value {
                statements.push(Spanned { value: Actors::Formation(formation).into(), span });
            }
        }
        statements.sort_by_key(|statement| statement.span);
    }
}

/// A Tiled map, to be cut into rooms.
pub struct TiledWorld {
    pub name: Name,
    pub file: Spanned<String>,
    /// Spans of Tiled's numbers for tiles, and what those tiles are.
    pub classes: Vec<(TileClass, Vec<Spanned<[usize; 2]>>)>,
}

pub enum TileClass {
    Quality(Quality),
    Named(Name),
}

pub fn world(cursor: &mut Cursor) -> Parsed<TiledWorld> {
    let (name, file) = (cursor.declare(Sort::World, "the world's name")?, file_name(cursor)?);
    let class = |cursor: &mut Cursor| {
        let class = match cursor.eat_choice(&named(Quality::VARIANTS)) {
            Some(quality) => TileClass::Quality(quality),
            None => TileClass::Named(
                cursor.declare(Sort::Tile, "a word such as `solid`, or a tile's name")?,
            ),
        };
        Ok((class, cursor.list(|cursor| span_of_numbers(cursor, "a tile's number", 0))?))
    };
    let classes = if cursor.at_statement_end() { Vec::new() } else { cursor.block(class)? };
    Ok(TiledWorld { name, file, classes })
}
