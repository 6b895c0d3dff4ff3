//! The pass over the text, which gives each item its address.

mod conditions;
mod defines;
mod dispatch;
mod expansions;
mod fields;
mod files;
mod names;
mod options;
mod placing;
mod repeats;
mod saving;
mod scopes;
mod statement;
mod structures;
mod substitution;

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use zxkit_source::{Diagnostic, FileId, Files, Parsed, Sources, Span};

use super::budget::Budget;
use super::line::{Line, Syntax};
use super::macros::Macro;
use super::program::{Item, ItemKind, Program};
use super::reading::Reading;
use super::text::{Token, TokenLine};
use super::{Assembler, Dialect, MAX_ERRORS, Refusal, error_at};
use conditions::OpenIf;
use files::Library;
pub use files::MAX_FILES;
use statement::Statement;
use structures::Structure;

const MAX_PASSES: usize = 10;
const MAX_NESTING: usize = 64;
/// What an error takes from the budget.
const ERROR_COST: usize = 50;

pub struct Reader<'a> {
    sources: &'a mut Sources,
    library: Library<'a>,
    budget: Budget,
    pass: Pass,
    /// What the exact reading would start from, once ours has met a line that it applies to.
    exact: Option<Reading>,
}

impl<'a> Reader<'a> {
    pub fn new(sources: &'a mut Sources, files: &'a dyn Files) -> Self {
        let (budget, pass, exact) = Default::default();
        Self { sources, library: Library::new(files), budget, pass, exact }
    }

    pub fn read(&mut self, assembler: &Assembler, file: FileId) -> Result<Program, Refusal> {
        let mut passes = 1;
        loop {
            let outcome = self.read_program(assembler, file);
            self.report(outcome);
            let Pass { mut program, mut errors, has_applied, is_too_large, .. } =
                std::mem::take(&mut self.pass);
            let may_go_on = !self.budget.is_spent();
            self.exact =
                (may_go_on && has_applied).then(|| Reading::exact(program.symbols.found_below()));
            match may_go_on.then(|| program.symbols.review_guesses(&mut errors)).flatten() {
                None if errors.is_empty() => return Ok(program),
                None => {
                    errors.truncate(MAX_ERRORS);
                    return Err(Refusal { is_too_large, ..errors.into() });
                }
                Some(span) if passes == MAX_PASSES => {
                    let message = format!("this still changes after {MAX_PASSES} passes");
                    let error = error_at(span, message).hint("does its value depend on this line?");
                    return Err(vec![error].into());
                }
                Some(_) => passes += 1,
            }
            let symbols = &mut self.pass.program.symbols;
            symbols.foresight = program.symbols.foresight.for_next_pass();
            symbols.reading = program.symbols.reading.for_next_pass();
        }
    }

    /// Has the next [`Self::read`] keep to sjasmplus's exact rules. Tells whether that could help.
    pub fn turn_exact(&mut self) -> bool {
        let Some(exact) = self.exact.take() else { return false };
        (self.pass.program.symbols.reading, self.budget) = (exact, Budget::default());
        true
    }
}

/// All that starts afresh when the text is read again.
#[derive(Default)]
struct Pass {
    program: Program,
    errors: Vec<Diagnostic>,
    /// Something has run past $FFFF.
    is_too_large: bool,
    flow: Flow,
    place: placing::Place,
    /// How many statements have asked for files.
    saves: usize,
    macros: HashMap<String, Rc<Macro>>,
    defines: HashMap<String, Rc<[Token]>>,
    /// What `undefine` has named, with `None` for `*`.
    undefined: HashSet<Option<String>>,
    arguments: substitution::Arguments,
    options: options::Options,
    structures: HashMap<String, Rc<Structure>>,
    /// The structure whose fields are being read.
    structure: Option<Structure>,
    /// The modules and `proc`s that are open.
    scopes: Vec<scopes::OpenScope>,
    /// The files being read, outermost first.
    files: Vec<FileId>,
    nesting: usize,
    /// How many macros and repeats the present line has come through.
    expansions: usize,
    shifting: Option<expansions::Shifting>,
    /// A `define` has changed the present line.
    is_replaced: bool,
    is_guest: bool,
    /// All but a guest is a compiler's.
    is_generated: bool,
    /// Some line has been an author's, and in sjasmplus's dialect.
    has_applied: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Flow {
    #[default]
    Onward,
    /// `exitm`
    Exit,
    /// `end`, or an error after which more would only be noise.
    Stop,
}

/// What is left to read of a file or an expansion.
struct Passage<'l> {
    lines: &'l [TokenLine],
    conditions: Vec<OpenIf>,
}

impl<'l> Passage<'l> {
    fn new(lines: &'l [TokenLine]) -> Self {
        Self { lines, conditions: Vec::new() }
    }
}

impl Reader<'_> {
    fn read_program(&mut self, assembler: &Assembler, file: FileId) -> Parsed<()> {
        if let Some(prelude) = assembler.prelude {
            let lines = self.lines_of(prelude, assembler.dialect)?;
            self.read_lines(&lines);
            self.pass.program.symbols.end_prelude();
        }
        self.pass.is_generated = assembler.is_generated;
        self.pass.files.push(file);
        let lines = self.lines_of(file, assembler.dialect)?;
        let guest = assembler.guest.map_or(0..0, Span::range);
        let line_at = |offset| lines.partition_point(|line| line.span.range().start < offset);
        let (start, end) = (line_at(guest.start), line_at(guest.end));
        self.read_lines(&lines[..start]);
        if start < end {
            self.read_guest(&lines[start..end])?;
        }
        self.read_lines(&lines[end..]);
        self.refuse_open_structure()
    }

    fn read_guest(&mut self, lines: &[TokenLine]) -> Parsed<()> {
        let (macros, defines) = (self.pass.macros.clone(), self.pass.defines.clone());
        let options = std::mem::take(&mut self.pass.options);
        self.pass.is_guest = true;
        self.read_lines(lines);
        self.pass.is_guest = false;
        (self.pass.macros, self.pass.defines, self.pass.options) = (macros, defines, options);
        self.refuse_open_structure()?;
        self.refuse_open_scope()?;
        self.refuse_open_displacement()
    }

    fn read_lines(&mut self, lines: &[TokenLine]) {
        let mut passage = Passage::new(lines);
        self.read_passage(&mut passage);
        self.refuse_open_condition(&passage.conditions);
    }

    fn read_passage(&mut self, passage: &mut Passage) {
        while self.pass.flow == Flow::Onward
            && let Some(line) = passage.lines.split_off_first()
        {
            let blanks = self.pass.program.symbols.foresight.blanks;
            let outcome = self.read_line(line, passage);
            // A name with no value yet is looked into when the pass is over.
            if outcome.is_err()
                && blanks != self.pass.program.symbols.foresight.blanks
                && self.may_be_read_again()
            {
                continue;
            }
            self.report(outcome);
        }
    }

    fn may_be_read_again(&self) -> bool {
        self.pass.flow != Flow::Stop && !self.budget.is_spent()
    }

    fn report(&mut self, outcome: Parsed<()>) {
        let Err(error) = outcome else { return };
        let overspent = error.span().and_then(|span| self.budget.spend(ERROR_COST, span).err());
        let errors = &mut self.pass.errors;
        // A faulty line in a macro or a repeat is reported once.
        if errors.len() < MAX_ERRORS && !errors.contains(&error) {
            errors.push(error);
        }
        // After a wrong guess the errors may be false, and the pass must reach the right value.
        let has_enough =
            errors.len() == MAX_ERRORS && !self.pass.program.symbols.foresight.has_guessed();
        if has_enough || overspent.is_some() {
            self.pass.flow = Flow::Stop;
        }
    }

    /// Runs `read` one level down in macros, repeats and includes.
    fn nested<T>(&mut self, span: Span, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.pass.nesting == MAX_NESTING {
            let message = format!("macros, repeats and includes nest more than {MAX_NESTING} deep");
            return Err(self.fatal(span, message).hint("does this call or include itself?"));
        }
        self.pass.nesting += 1;
        let outcome = read(self);
        self.pass.nesting -= 1;
        outcome
    }

    /// Reads all of a statement's operands.
    fn parse<T>(
        &mut self,
        statement: Statement,
        read: impl FnOnce(&mut Line) -> Parsed<T>,
    ) -> Parsed<T> {
        let mut line = Line {
            tokens: statement.operands,
            sources: self.sources,
            symbols: &mut self.pass.program.symbols,
            warnings: &mut self.pass.program.warnings,
            dialect: statement.line.dialect,
            syntax: match statement.line.dialect {
                Dialect::Sjasmplus => self.pass.options.syntax,
                Dialect::Pasmo => Syntax::default(),
            },
            address: self.pass.place.here(),
            last: statement.operation_span(),
            terms: 0,
            is_jump: false,
        };
        let parsed = read(&mut line)?;
        line.finish().map(|()| parsed)
    }

    fn refuse_operands(&mut self, statement: Statement) -> Parsed<()> {
        self.parse(statement, |_| Ok(()))
    }

    fn add_line(&mut self, kind: ItemKind, statement: Statement) -> Parsed<()> {
        self.add(kind, statement.span(), statement.line.comment, true)
    }

    fn add(
        &mut self,
        kind: ItemKind,
        span: Span,
        comment: Option<Span>,
        as_written: bool,
    ) -> Parsed<()> {
        let (size, address, runs_at) =
            (kind.size(), self.pass.place.address, self.pass.place.here());
        if address as usize + size > 0x1_0000 {
            // A wrong guess may be to blame, and the pass must then reach the right value.
            match self.pass.program.symbols.foresight.has_guessed() {
                true => self.pass.place.address = 0,
                false => self.pass.flow = Flow::Stop,
            }
            self.pass.is_too_large = true;
            return Err(error_at(span, "this runs past $FFFF, the end of memory"));
        }
        self.budget.spend(size + 1, span)?;
        let may_be_cut = self.is_authors();
        let items = &mut self.pass.program.items;
        let start = items.last().map_or(0, |last| last.code.end);
        let is_as_written = as_written && self.pass.expansions == 0 && !self.pass.is_replaced;
        items.push(Item {
            kind,
            address,
            runs_at,
            bank: None,
            code: start..start + size,
            span,
            comment,
            is_as_written,
            may_be_cut,
        });
        self.pass.program.symbols.reading.items = items.len();
        self.pass.place.address += size as u32;
        Ok(())
    }

    /// Did a person write the present line?
    fn is_authors(&self) -> bool {
        self.pass.is_guest || !self.pass.is_generated
    }

    fn reading(&mut self) -> &mut Reading {
        &mut self.pass.program.symbols.reading
    }

    fn fatal(&mut self, span: Span, message: impl Into<String>) -> Diagnostic {
        self.pass.flow = Flow::Stop;
        error_at(span, message)
    }
}
