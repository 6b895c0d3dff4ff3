//! The game language as it is written. Each part has its tree and its parser in one file.

pub mod body;
pub mod expression;
pub mod heading;
pub mod property;
pub mod room;
mod sheet;
pub mod sound;
pub mod sprite;
pub mod statement;
pub mod test;
pub mod tile;
pub mod variable;
mod words;

use std::collections::HashSet;
use std::path::PathBuf;

use zxkit_patterns::Definitions;
use zxkit_source::{
    Analysis, Cursor, Diagnostic, FileId, Files, Name, Parsed, Sort, Sources, Span, Spanned,
};

use crate::behaviours;
use body::{Body, Procedure};
pub use words::{Rows, parts};

/// How many files a game may be made of.
const MAX_FILES: usize = 200;
/// How much text they may hold in all. The largest game that fits a Spectrum has far less.
const MAX_KILOBYTES: usize = 1024;
/// How many things the game, or one body in it, may declare.
const MAX_PARTS: usize = 2000;

/// Everything that a game's files say, but for its templates.
#[derive(Default)]
pub struct Program {
    pub headings: Vec<heading::Heading>,
    pub panels: Vec<heading::Panel>,
    pub variables: Vec<variable::Variable>,
    pub procedures: Vec<Procedure>,
    pub tiles: Vec<tile::Tile>,
    pub actors: Vec<Actor>,
    pub rooms: Vec<room::Room>,
    pub worlds: Vec<room::World>,
    pub sounds: Vec<sound::Sound>,
    pub tunes: Vec<sound::Tune>,
    pub tests: Vec<test::Test>,
    /// The whole of each `.asm` file.
    pub assembly_files: Vec<Span>,
    uses: Vec<Spanned<String>>,
    parts: usize,
}

pub struct Actor {
    pub name: Name,
    pub is_bullet: bool,
    pub parent: Option<Name>,
    pub body: Body,
}

/// Parses `root` and every file that it uses, each once. What cannot be read is left out.
pub fn parse(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    analysis: &mut Analysis,
) -> (Program, Definitions) {
    let mut tree = Default::default();
    let errors = parse_files(sources, root, files, &mut tree, analysis);
    analysis.report(errors);
    tree
}

fn parse_files(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    tree: &mut (Program, Definitions),
    analysis: &mut Analysis,
) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    let mut seen = HashSet::from([sources.path(root).to_owned()]);
    let (mut waiting, mut bytes) = (vec![root], 0);
    while tree.0.parts <= MAX_PARTS
        && let Some(file) = waiting.pop().or_else(|| tree.0.next_behaviour(sources, &mut seen))
    {
        if sources.path(file).extension().is_some_and(|it| it.eq_ignore_ascii_case("asm")) {
            tree.0.assembly_files.push(Span::new(file, 0..sources.text(file).len()));
            continue;
        }
        bytes += sources.text(file).len();
        if bytes > MAX_KILOBYTES << 10 {
            let path = sources.path(file).display();
            let message = format!("`{path}` takes the game's text past {MAX_KILOBYTES} KB");
            return vec![Diagnostic::error(message)];
        }
        errors.extend(Cursor::read_file(sources, file, tree, analysis, top_level_statement));
        for used in std::mem::take(&mut tree.0.uses).into_iter().rev() {
            let path = sources.resolve(file, &used.value);
            if seen.len() >= MAX_FILES {
                let message = format!("a game can have at most {MAX_FILES} files");
                return vec![Diagnostic::error(message).at(used.span)];
            }
            if seen.insert(path.clone()) {
                let loaded = sources.load(files, &path);
                waiting.extend(loaded.map_err(|error| errors.push(error.at(used.span))));
            }
        }
    }
    errors
}

fn top_level_statement(
    (program, templates): &mut (Program, Definitions),
    cursor: &mut Cursor,
) -> Parsed<()> {
    match Definitions::starts_statement(cursor) {
        true => templates.read_statement(cursor),
        false => program.declaration(cursor),
    }
}

type Reader = fn(&mut Program, &mut Cursor) -> Parsed<()>;

#[rustfmt::skip]
const DECLARATIONS: &[(&str, Reader)] = &[
    ("game", |to, cursor| heading::heading(cursor).map(|it| to.headings.push(it))),
    ("panel", |to, cursor| heading::panel(cursor).map(|it| to.panels.push(it))),
    ("use", |to, cursor| cursor.text("a file's name").map(|it| to.uses.push(it))),
    ("var", |to, cursor| variable::variable(cursor).map(|it| to.variables.push(it))),
    ("const", |to, cursor| variable::constant(cursor).map(|it| to.variables.push(it))),
    ("procedure", |to, cursor| body::procedure(cursor).map(|it| to.procedures.push(it))),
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
    /// Adds a ready-made actor that one of the game's is `like`, unless the game has its own.
    fn next_behaviour(&self, sources: &mut Sources, seen: &mut HashSet<PathBuf>) -> Option<FileId> {
        self.actors.iter().flat_map(|actor| &actor.parent).find_map(|parent| {
            let (text, path) = (behaviours::text(&parent.text)?, behaviours::path(&parent.text));
            let is_own = self.actors.iter().any(|actor| actor.name.is(&parent.text));
            (!is_own && seen.insert(path.clone())).then(|| sources.add(path, text))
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
