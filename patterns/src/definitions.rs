//! Gathers templates from files, in any order.

use std::collections::{HashMap, HashSet};

use zxkit_source::{
    Analysis, Cursor, Diagnostic, FileId, Files, Parsed, Reference, Sources, Spanned, Token,
};

use crate::syntax::{self, Definition};
use crate::templates::{LIBRARY_PATH, LIBRARY_TEXT};
use crate::{MAX_TEMPLATES, Templates, resolve};

/// How many files one may bring in with `use`.
const MAX_FILES: usize = 200;

/// The templates of one or more files, as they are written. Another language's parser hands it each
/// statement that is for it, and resolves it once every file has been read.
#[derive(Default)]
pub struct Definitions {
    pub(crate) templates: Vec<Definition>,
    pub(crate) y_up: HashMap<FileId, Spanned<bool>>,
    /// The files that the one being read names.
    uses: Vec<Spanned<String>>,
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

    /// Works out the steps of every template that it can, adding the drawings that they name to
    /// `sources`. `analysis` must have their definitions, and gains their mistakes and references.
    pub fn resolve(
        &self,
        sources: &mut Sources,
        files: &dyn Files,
        analysis: &mut Analysis,
    ) -> Templates {
        // Each template in a chain is a call deeper, and Windows gives `main` only 1 MB.
        const STACK: usize = 4 << 20;
        let (own, diagnostics) =
            stacker::maybe_grow(STACK, STACK, || resolve::resolve(self, sources, files));
        let warnings = diagnostics.iter().filter(|it| !it.is_error()).cloned().collect();
        analysis.report(diagnostics);

        // The library has been worked out already. This gives references to it somewhere to lead.
        let library = sources.add(LIBRARY_PATH, LIBRARY_TEXT);
        Self::default().read_file(sources, library, analysis);
        let templates = Templates::new(own, warnings, analysis);
        for name in self.templates.iter().flat_map(|it| it.body.value.plays()) {
            if let Some(definition) = templates.definition(name) {
                analysis.refer(Reference { span: name.span, definition });
            }
        }
        templates
    }

    /// Reads `root` and the files that it uses. Of a game, it passes over all but the templates.
    pub(crate) fn read(
        sources: &mut Sources,
        root: FileId,
        files: &dyn Files,
        analysis: &mut Analysis,
    ) -> Self {
        let (mut definitions, mut errors) = (Self::default(), Vec::new());
        let mut seen = HashSet::from([sources.path(root).to_owned()]);
        let mut waiting = vec![root];
        'files: while let Some(file) = waiting.pop() {
            errors.extend(definitions.read_file(sources, file, analysis));
            for used in std::mem::take(&mut definitions.uses).into_iter().rev() {
                let path = sources.resolve(file, &used.value);
                if seen.len() == MAX_FILES {
                    let message = format!("there can be at most {MAX_FILES} files");
                    errors = vec![Diagnostic::error(message).at(used.span)];
                    break 'files;
                } else if seen.insert(path.clone()) {
                    let loaded = sources.load(files, &path);
                    waiting.extend(loaded.map_err(|error| errors.push(error.at(used.span))));
                }
            }
        }
        analysis.report(errors);
        definitions
    }

    fn read_file(
        &mut self,
        sources: &Sources,
        file: FileId,
        analysis: &mut Analysis,
    ) -> Vec<Diagnostic> {
        let is_game =
            sources.path(file).extension().is_some_and(|it| it.eq_ignore_ascii_case("zx"));
        Cursor::read_file(sources, file, self, analysis, |definitions, cursor| {
            if cursor.eat_word("use") {
                cursor.text("a file's name").map(|name| definitions.uses.push(name))
            } else if is_game && !Self::starts_statement(cursor) {
                pass_over(cursor)
            } else {
                definitions.read_statement(cursor)
            }
        })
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
