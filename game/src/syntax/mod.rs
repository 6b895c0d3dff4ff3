//! The game language as it is written. Each part has its tree and its parser in one file.

pub mod assembly;
pub mod body;
mod callables;
pub mod expression;
mod files;
pub mod heading;
mod phrase;
pub mod procedure;
pub mod property;
pub mod room;
mod sheet;
pub mod sound;
pub mod sprite;
pub mod statement;
pub mod test;
pub mod tile;
pub mod variable;
mod vocabulary;
mod words;

use std::collections::HashSet;

use zxkit_source::{Cursor, Diagnostic, FileId, Name, Parsed, Sort, Span};

use crate::library;
use body::Body;
use callables::Callables;
pub use files::parse;
pub use words::{Rows, parts};

/// How many things the game, or one body in it, may declare.
const MAX_PARTS: usize = 2000;

/// Everything that a game's files say, but for its templates.
#[derive(Default)]
pub struct Program {
    pub headings: Vec<heading::Heading>,
    pub panels: Vec<heading::Panel>,
    pub variables: Vec<variable::Variable>,
    pub own: Callables,
    pub library: Callables,
    /// The game's own, but for its assembly.
    pub files: Vec<FileId>,
    library_files: Vec<FileId>,
    pub tiles: Vec<tile::Tile>,
    pub actors: Vec<Actor>,
    pub rooms: Vec<room::Room>,
    pub worlds: Vec<room::TiledWorld>,
    pub sounds: Vec<sound::Sound>,
    pub tunes: Vec<sound::Tune>,
    pub tests: Vec<test::Test>,
    /// The whole of each `.asm` file.
    pub assembly_files: Vec<Span>,
    parts: usize,
}

pub struct Actor {
    pub name: Name,
    pub is_bullet: bool,
    pub parent: Option<Name>,
    pub body: Body,
}

type Reader = fn(&mut Program, &mut Cursor) -> Parsed<()>;

#[rustfmt::skip]
const DECLARATIONS: &[(&str, Reader)] = &[
    ("game", |to, cursor| heading::heading(cursor).map(|it| to.headings.push(it))),
    ("panel", |to, cursor| heading::panel(cursor).map(|it| to.panels.push(it))),
    ("use", |_, cursor| cursor.text("a file's name").map(drop)),
    ("var", |to, cursor| variable::variable(cursor).map(|it| to.variables.push(it))),
    ("const", |to, cursor| variable::constant(cursor).map(|it| to.variables.push(it))),
    ("procedure", |to, cursor| procedure::procedure(cursor).map(|it| to.own.procedures.push(it))),
    ("phrase", |to, cursor| phrase::phrase(cursor, false).map(|it| to.own.add_phrase(it))),
    ("private", |to, cursor| private_phrase(cursor).map(|it| to.own.add_phrase(it))),
    ("asm", |to, cursor| assembly::label(cursor).map(|it| to.own.labels.push(it))),
    ("tile", |to, cursor| tile::tile(cursor).map(|it| to.tiles.push(it))),
    ("actor", |to, cursor| actor(cursor, false).map(|it| to.actors.push(it))),
    ("bullet", |to, cursor| actor(cursor, true).map(|it| to.actors.push(it))),
    ("room", |to, cursor| room::room(cursor, false).map(|it| to.rooms.push(it))),
    ("screen", |to, cursor| room::room(cursor, true).map(|it| to.rooms.push(it))),
    ("world", |to, cursor| room::world(cursor).map(|it| to.worlds.push(it))),
    ("sound", |to, cursor| sound::sound(cursor).map(|it| to.sounds.push(it))),
    ("tune", |to, cursor| sound::tune(cursor).map(|it| to.tunes.push(it))),
    ("test", |to, cursor| test::test(cursor).map(|it| to.tests.push(it))),
];

impl Program {
    /// The file of a ready-made actor that one of the game's is `like`, unless the game has its own.
    fn next_ready_made_parent(
        &self,
        added: &HashSet<&str>,
    ) -> Option<(&'static str, &'static str)> {
        let parents = self.actors.iter().flat_map(|actor| &actor.parent);
        let mut files = parents.filter_map(|parent| library::actors().find(|it| parent.is(it.0)));
        files.find(|(name, _)| {
            !added.contains(name) && !self.actors.iter().any(|it| it.name.is(name))
        })
    }

    fn declaration(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let words = DECLARATIONS.iter().map(|&(word, _)| word).chain(["template"]);
        let start = cursor.span();
        match cursor.eat_choice(DECLARATIONS) {
            Some(read) => {
                count_part(cursor, &mut self.parts, start);
                read(self, cursor)
            }
            None => Err(cursor.expected_one_of("a part of a game", words)),
        }
    }
}

fn private_phrase(cursor: &mut Cursor) -> Parsed<procedure::Procedure> {
    cursor.expect_word("phrase").and_then(|()| phrase::phrase(cursor, true))
}

/// Nothing is read after one too many, which bounds the checker's work.
fn count_part(cursor: &mut Cursor, parts: &mut usize, span: Span) {
    *parts += 1;
    if *parts > MAX_PARTS {
        let message = format!("at most {MAX_PARTS} things can be declared side by side");
        cursor.give_up(Diagnostic::error(message).at(span));
    }
}

/// One with a faulty heading is kept, so that its body and its uses still mean something.
fn actor(cursor: &mut Cursor, is_bullet: bool) -> Parsed<Actor> {
    let name = match is_bullet {
        true => cursor.declare(Sort::Bullet, "the bullet's name")?,
        false => cursor.declare(Sort::Actor, "the actor's name")?,
    };
    let parent = words::after(cursor, "like", |cursor| cursor.name("an actor's name"));
    let parent = parent.map_err(|error| cursor.recover(error)).unwrap_or_default();
    let given = statement::with_values(cursor);
    let given = given.map_err(|error| cursor.recover(error)).unwrap_or_default();
    let body = match cursor.at_statement_end() {
        true => Body::default(),
        false => body::body(cursor, &[], |_| Ok(false))?,
    };
    Ok(Actor { name, is_bullet, parent, body: Body { given, ..body } })
}
