//! The game language as it is written. Each part has its tree and its parser in one file.

pub mod expression;
pub mod room;
pub mod scenery;
pub mod script;
pub mod test;

use std::collections::HashSet;

use strum::VariantArray;
use zxkit_formats::screen::Colour;
use zxkit_patterns::Definitions;
use zxkit_source::{Cursor, Diagnostic, FileId, Files, Name, Parsed, Sources, Spanned};

/// How many files a game may be made of.
const MAX_FILES: usize = 200;

/// Everything that a game's files say.
#[derive(Default)]
pub struct Program {
    pub headings: Vec<scenery::Heading>,
    pub templates: Definitions,
    pub tiles: Vec<scenery::Tile>,
    pub actors: Vec<Actor>,
    pub rooms: Vec<room::Room>,
    pub tests: Vec<test::Test>,
    uses: Vec<Spanned<String>>,
}

pub struct Actor {
    pub name: Name,
    pub body: Vec<Spanned<script::Statement>>,
}

/// Reads what follows a keyword.
type Parser<T> = fn(&mut Cursor) -> Parsed<T>;

/// Parses `root` and every file that it uses, each once.
pub fn parse(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
) -> Result<Program, Vec<Diagnostic>> {
    let mut program = Program::default();
    let mut errors = Vec::new();
    let mut seen = HashSet::from([sources.path(root).to_owned()]);
    let mut waiting = vec![root];
    while let Some(file) = waiting.pop() {
        let mut cursor = Cursor::new(sources, file);
        cursor.statements(|cursor| program.declaration(cursor));
        errors.extend(cursor.into_errors());
        for used in std::mem::take(&mut program.uses).into_iter().rev() {
            let path = sources.resolve(file, &used.value);
            if seen.len() == MAX_FILES {
                let message = format!("a game can have at most {MAX_FILES} files");
                return Err(vec![Diagnostic::error(message).at(used.span)]);
            }
            if seen.insert(path.clone()) {
                let loaded = sources.load(files, &path);
                waiting.extend(loaded.map_err(|error| errors.push(error.at(used.span))));
            }
        }
    }
    if errors.is_empty() { Ok(program) } else { Err(errors) }
}

impl Program {
    fn declaration(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        type Reader = fn(&mut Program, &mut Cursor) -> Parsed<()>;
        const DECLARATIONS: &[(&str, Reader)] = &[
            ("game", |program, cursor| {
                scenery::heading(cursor).map(|it| program.headings.push(it))
            }),
            ("use", |program, cursor| cursor.text("a file's name").map(|it| program.uses.push(it))),
            ("tile", |program, cursor| scenery::tile(cursor).map(|it| program.tiles.push(it))),
            ("actor", |program, cursor| actor(cursor).map(|it| program.actors.push(it))),
            ("room", |program, cursor| room::room(cursor).map(|it| program.rooms.push(it))),
            ("test", |program, cursor| test::test(cursor).map(|it| program.tests.push(it))),
        ];
        if Definitions::starts_statement(cursor) {
            return self.templates.read_statement(cursor);
        }
        let words = DECLARATIONS.iter().map(|&(word, _)| word).chain(["template"]);
        match cursor.eat_choice(DECLARATIONS) {
            Some(read) => read(self, cursor),
            None => Err(cursor.expected_one_of("a part of a game", words)),
        }
    }
}

fn actor(cursor: &mut Cursor) -> Parsed<Actor> {
    Ok(Actor { name: cursor.name("the actor's name")?, body: script::block(cursor)? })
}

/// One of the things that start with a keyword from `parsers`, and where it was.
fn keyed<T>(cursor: &mut Cursor, what: &str, parsers: &[(&str, Parser<T>)]) -> Parsed<Spanned<T>> {
    let start = cursor.span();
    let value = cursor.choice(what, parsers)?(cursor)?;
    Ok(Spanned { value, span: cursor.since(start) })
}

fn colour(cursor: &mut Cursor) -> Parsed<Colour> {
    let colours: Vec<_> = Colour::VARIANTS.iter().map(|&colour| (colour.into(), colour)).collect();
    cursor.choice("a colour", &colours)
}

/// Rows of characters, as in art and maps.
pub type Rows = Vec<Spanned<String>>;

fn rows(cursor: &mut Cursor) -> Parsed<Rows> {
    cursor.block(|cursor| {
        let row = cursor.text("a row in quotation marks")?;
        cursor.eat(zxkit_source::Token::Comma);
        Ok(row)
    })
}

/// `tick` or `ticks`, which may be left out.
fn ticks(cursor: &mut Cursor) {
    cursor.eat_choice(&[("tick", ()), ("ticks", ())]);
}
