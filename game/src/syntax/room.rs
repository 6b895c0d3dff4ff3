//! Rooms, screens and worlds: their scenery and the actors placed in them.

use strum::VariantArray;
use zxkit_formats::screen::Colour;
use zxkit_source::{Cursor, Name, Parsed, Sort, Span, Spanned, Token};

use super::Program;
use super::body::{Body, body};
use super::expression::{Expression, Term};
use super::statement::phrases;
use super::statement::{Actors, Argument, Statement, Use};
use super::statement::{Formation, Spawn, formation, spawn};
use super::tile::{COLOURINGS, Colouring};
use super::vocabulary::Vocabulary;
use super::words::{
    Parser, Rows, colour, direction, file_name, maybe_keyed, named, rows, span_of_numbers, spanned,
};
use crate::effects::{Callees, Effects};
use crate::model::{Direction, Quality};

pub struct Room {
    pub name: Name,
    pub title: Option<Spanned<String>>,
    pub is_screen: bool,
    pub colours: Vec<Spanned<Colouring>>,
    pub border: Option<Colour>,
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
    let words: Vec<_> = PARTS.iter().map(|it| it.0).chain(["paper", "bright"]).collect();
    let mut colours = Vec::new();
    let mut body = body(cursor, &words, |cursor| {
        // An actor may be called `Fire` or `Wave`: only these statements go on with `at`, the
        // last as it does in BASIC, which has an error of its own.
        let takes_at = ["place", "menu", "print"].iter().any(|it| cursor.is_word_at(0, it));
        let is_actor = Vocabulary::of(cursor).has_actor(cursor.word_at(0).unwrap_or_default());
        let is_phrase = phrases::is_next(cursor) && !is_actor;
        let is_call = Vocabulary::of(cursor).has_procedure(cursor.word_at(0).unwrap_or_default());
        if !(is_actor || is_phrase || is_call)
            && let Some(colouring) = maybe_keyed(cursor, COLOURINGS)?
        {
            colours.push(colouring);
            return Ok(true);
        }
        let part = match cursor.is_word_at(1, "at") && !takes_at && !is_phrase {
            true => Some(spanned(cursor, |cursor| spawn(cursor, "at").map(Part::Placement))?),
            false => maybe_keyed(cursor, PARTS)?,
        };
        Ok(part.map(|part| parts.push(part)).is_some())
    })?;
    let border = if colours.is_empty() { None } else { take_border(&mut body) };
    Ok(Room { name, title, is_screen, colours, border, parts, body })
}

/// `border red` is a statement. As the first of a room that has colours, it is one of those.
fn take_border(body: &mut Body) -> Option<Colour> {
    let Statement::Phrase(Use { name, arguments, .. }) = &body.statements.first()?.value else {
        return None;
    };
    let [Argument::Value(Expression { term: Term::Name(word), .. })] = &arguments[..] else {
        return None;
    };
    let colour = Colour::VARIANTS.iter().find(|&&it| name.is("border") && word.is(it.into()))?;
    body.statements.remove(0);
    Some(*colour)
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
    /// Those of all its rooms.
    pub colours: Vec<Spanned<Colouring>>,
    pub border: Option<Colour>,
    /// Spans of Tiled's numbers for tiles, and what those tiles are.
    pub classes: Vec<(TileClass, Vec<Spanned<[usize; 2]>>)>,
}

pub enum TileClass {
    Quality(Quality),
    Named(Name),
}

pub fn world(cursor: &mut Cursor) -> Parsed<TiledWorld> {
    let (name, file) = (cursor.declare(Sort::World, "the world's name")?, file_name(cursor)?);
    let mut world = TiledWorld { name, file, colours: vec![], border: None, classes: vec![] };
    if !cursor.at_statement_end() {
        cursor.block(|cursor| world.setting(cursor))?;
    }
    Ok(world)
}

impl TiledWorld {
    fn setting(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        // Tiles may be called `border` or `paper`, and are then followed by their numbers.
        if cursor.peek_at(1) != Token::Number {
            if cursor.eat_word("border") {
                self.border = Some(colour(cursor)?);
                return Ok(());
            } else if let Some(colouring) = maybe_keyed(cursor, COLOURINGS)? {
                self.colours.push(colouring);
                return Ok(());
            }
        }
        let class = match cursor.eat_choice(&named(Quality::VARIANTS)) {
            Some(quality) => TileClass::Quality(quality),
            None => TileClass::Named(
                cursor.declare(Sort::Tile, "a word such as `solid`, or a tile's name")?,
            ),
        };
        let spans = cursor.list(|cursor| span_of_numbers(cursor, "a tile's number", 0))?;
        self.classes.push((class, spans));
        Ok(())
    }
}
