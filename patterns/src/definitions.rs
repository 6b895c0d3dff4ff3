//! Gathers templates from files, in any order.

use std::collections::{HashMap, HashSet};

use zxkit_source::{Cursor, Diagnostic, FileId, Files, Parsed, Sources, Spanned, Token};

use crate::syntax::{self, Definition};
use crate::{MAX_TEMPLATES, Templates, resolve};

/// How many files one may bring in with `use`.
const MAX_FILES: usize = 200;

/// The templates of one or more files, as they are written. Another language's parser hands it each
/// statement that is for it, and resolves it once every file has been read.
#[derive(Default)]
pub struct Definitions {
    pub(crate) templates: Vec<Definition>,
    pub(crate) y_up: HashMap<FileId, Spanned<bool>>,
}

impl Definitions {
    /// Is the next statement one for [`Self::read_statement`]?
    pub fn starts_statement(cursor: &Cursor) -> bool {
        cursor.is_word_at(0, "template") || cursor.is_word_at(0, "y")
    }

    /// Reads a `template`, a `y up` or a `y down`.
    pub fn read_statement(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let start = cursor.span();
        if cursor.choice("`template`", &[("template", false), ("y", true)])? {
            let value = cursor.choice("`up` or `down`", &[("up", true), ("down", false)])?;
            let span = cursor.since(start);
            let first = self.y_up.entry(span.file()).or_insert(Spanned { value, span });
            if first.value != value {
                let error = Diagnostic::error("y goes one way in the whole of a file").at(span);
                return Err(error.related(first.span, "and here it goes the other"));
            }
        } else if self.templates.len() == MAX_TEMPLATES {
            let message = format!("there can be at most {MAX_TEMPLATES} templates");
            return Err(Diagnostic::error(message).at(start));
        } else {
            self.templates.push(syntax::definition(cursor)?);
        }
        Ok(())
    }

    /// Works out every template's steps, adding the drawings that they name to `sources`.
    pub fn resolve(
        self,
        sources: &mut Sources,
        files: &dyn Files,
    ) -> Result<Templates, Vec<Diagnostic>> {
        // Each template in a chain is a call deeper, and Windows gives `main` only 1 MB.
        const STACK: usize = 4 << 20;
        stacker::maybe_grow(STACK, STACK, || resolve::resolve(&self, sources, files))
    }

    /// Reads `root` and the files that it uses. Of a game, it passes over all but the templates.
    pub(crate) fn read(
        sources: &mut Sources,
        root: FileId,
        files: &dyn Files,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (mut definitions, mut errors) = (Self::default(), Vec::new());
        let mut seen = HashSet::from([sources.path(root).to_owned()]);
        let mut waiting = vec![root];
        while let Some(file) = waiting.pop() {
            for used in definitions.read_file(sources, file, &mut errors).into_iter().rev() {
                let path = sources.resolve(file, &used.value);
                if seen.len() == MAX_FILES {
                    let message = format!("there can be at most {MAX_FILES} files");
                    return Err(vec![Diagnostic::error(message).at(used.span)]);
                } else if seen.insert(path.clone()) {
                    let loaded = sources.load(files, &path);
                    waiting.extend(loaded.map_err(|error| errors.push(error.at(used.span))));
                }
            }
        }
        if errors.is_empty() { Ok(definitions) } else { Err(errors) }
    }

    /// Gives the names of the files that it uses.
    fn read_file(
        &mut self,
        sources: &Sources,
        file: FileId,
        errors: &mut Vec<Diagnostic>,
    ) -> Vec<Spanned<String>> {
        let is_game =
            sources.path(file).extension().is_some_and(|it| it.eq_ignore_ascii_case("zx"));
        let mut cursor = Cursor::new(sources, file);
        let uses = cursor.statements(|cursor| {
            if cursor.eat_word("use") {
                return cursor.text("a file's name").map(Some);
            }
            let passes_over = is_game && !Self::starts_statement(cursor);
            if passes_over { pass_over(cursor) } else { self.read_statement(cursor) }.map(|()| None)
        });
        errors.extend(cursor.into_errors());
        uses.into_iter().flatten().collect()
    }
}

fn pass_over(cursor: &mut Cursor) -> Parsed<()> {
    while !cursor.at_statement_end() {
        if cursor.peek() == Token::OpenBrace {
            return cursor.block(pass_over).map(drop);
        }
        cursor.advance();
    }
    Ok(())
}
