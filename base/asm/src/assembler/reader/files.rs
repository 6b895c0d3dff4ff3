//! `include` and `incbin`.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use foldhash::HashMap;
use zxkit_source::{Diagnostic, FileId, Files, Parsed, Span, list_of_choices};

use super::{Flow, Reader, Statement};
use crate::assembler::budget::BYTES_TO_A_TOKEN;
use crate::assembler::line::Line;
use crate::assembler::program::ItemKind;
use crate::assembler::text::{TokenLine, load, token_lines};
use crate::assembler::{Dialect, error_at};

pub const MAX_FILES: usize = 2_000;
/// What looking for a file takes from the budget.
const SEARCH_COST: usize = 20;

/// The files of a program, each read and cut into tokens once.
pub struct Library<'a> {
    files: &'a dyn Files,
    /// None for a file that is not there.
    contents: HashMap<PathBuf, Option<Rc<[u8]>>>,
    texts: HashMap<PathBuf, FileId>,
    lines: HashMap<(FileId, Dialect), Rc<Vec<TokenLine>>>,
}

impl<'a> Library<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        let (contents, texts, lines) = Default::default();
        Self { files, contents, texts, lines }
    }
}

impl Files for Library<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let found = self.contents.get(path).and_then(Option::as_deref);
        found.map(<[u8]>::to_vec).ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Reader<'_> {
    pub(super) fn lines_of(
        &mut self,
        file: FileId,
        dialect: Dialect,
    ) -> Parsed<Rc<Vec<TokenLine>>> {
        let lines = match self.library.lines.get(&(file, dialect)) {
            Some(lines) => lines.clone(),
            None => Rc::new(
                token_lines(self.sources.text(file), file, dialect)
                    .inspect_err(|_| self.pass.flow = Flow::Stop)?,
            ),
        };
        self.library.lines.insert((file, dialect), lines.clone());
        lines.iter().try_for_each(|line| self.budget.spend(line.cost(), line.span))?;
        Ok(lines)
    }

    /// `include "file"`, and then perhaps `dialect pasmo`.
    pub(super) fn include(&mut self, statement: Statement) -> Parsed<()> {
        let ((name, span), dialect) =
            self.parse(statement, |line| Ok((line.file_name()?, line.dialect_named()?)))?;
        let (path, _) = self.find(&name, span)?;
        let file = match self.library.texts.get(&path) {
            Some(&file) => file,
            None => load(self.sources, &self.library, &path)
                .map_err(|error| self.stop_at(span, error))?,
        };
        self.library.texts.insert(path, file);
        self.nested(span, |this| {
            let lines = this.lines_of(file, dialect)?;
            // One of a game's files must not change how the next, or an `asm` block, is read.
            let is_apart = this.pass.is_guest && this.pass.files.len() == 1;
            let options = is_apart.then(|| std::mem::take(&mut this.pass.options));
            this.pass.files.push(file);
            this.read_lines(&lines);
            this.pass.files.pop();
            if let Some(options) = options {
                this.pass.options = options;
            }
            Ok(())
        })
    }

    pub(super) fn binary_file(&mut self, statement: Statement) -> Parsed<ItemKind> {
        let (name, span) =
            self.parse(statement, |line| line.file_name().inspect(|_| _ = line.rest()))?;
        let (_, bytes) = self.find(&name, span)?;
        self.parse(statement, |line| line.file_name().and_then(|_| line.part_of(&bytes)))
    }

    /// Looks beside the file that gives the name, and then beside each file that led to that one.
    fn find(&mut self, name: &str, span: Span) -> Parsed<(PathBuf, Rc<[u8]>)> {
        let neighbours: Vec<_> = self.pass.files.iter().copied().chain([span.file()]).collect();
        for &neighbour in neighbours.iter().rev() {
            self.budget.spend(SEARCH_COST + name.len() / BYTES_TO_A_TOKEN, span)?;
            let path = self.sources.resolve(neighbour, name);
            if let Some(bytes) = self.contents_of(&path, span)? {
                return Ok((path, bytes));
            }
        }
        let path = self.sources.resolve(span.file(), name);
        Err(Diagnostic::unreadable(&path, &io::ErrorKind::NotFound.into()).at(span))
    }

    fn contents_of(&mut self, path: &Path, span: Span) -> Parsed<Option<Rc<[u8]>>> {
        if let Some(known) = self.library.contents.get(path) {
            return Ok(known.clone());
        } else if self.library.contents.len() == MAX_FILES {
            return Err(
                self.fatal(span, format!("a program can look for at most {MAX_FILES} files"))
            );
        }
        let bytes: Option<Rc<[u8]>> = match self.library.files.read(path) {
            Ok(bytes) => Some(bytes.into()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(self.stop_at(span, Diagnostic::unreadable(path, &error))),
        };
        self.budget.spend(bytes.as_ref().map_or(0, |it| it.len() / BYTES_TO_A_TOKEN), span)?;
        self.library.contents.insert(path.to_owned(), bytes.clone());
        Ok(bytes)
    }

    fn stop_at(&mut self, span: Span, error: Diagnostic) -> Diagnostic {
        self.fatal(span, error.message())
    }
}

impl Line<'_> {
    pub fn dialect_named(&mut self) -> Parsed<Dialect> {
        if !self.eat("dialect") {
            return Ok(self.dialect);
        }
        let name = self.word()?;
        let choices = list_of_choices(Dialect::NAMES.map(|(name, _)| name));
        name.parse().map_err(|_| error_at(self.last, format!("the dialect is {choices}")))
    }
}
