//! The pass over the text, which gives each item its address.

mod blocks;

use std::collections::HashMap;
use std::rc::Rc;

use strum::VariantNames;
use zxkit_source::{Diagnostic, FileId, Files, Parsed, Sources, Span};

use super::directives::Directive;
use super::expression::{Expression, Term};
use super::lexer::{Kind, Token, TokenLine, token_lines};
use super::line::Line;
use super::macros::Macro;
use super::symbols::Symbols;
use super::{Item, ItemKind, Program};
use crate::isa::{Mnemonic, Register};

pub const MAX_ERRORS: usize = 50;

pub fn read(
    sources: &mut Sources,
    file: FileId,
    files: &dyn Files,
) -> Result<Program, Vec<Diagnostic>> {
    let lines = token_lines(sources.text(file), file);
    let mut reader = Reader {
        sources,
        files,
        program: Program { items: Vec::new(), symbols: Symbols::default(), entry: None },
        macros: HashMap::new(),
        address: 0,
        budget: blocks::Budget::default(),
        stopped: false,
        errors: Vec::new(),
    };
    reader.read_lines(&lines);
    if reader.errors.is_empty() { Ok(reader.program) } else { Err(reader.errors) }
}

struct Reader<'a> {
    sources: &'a mut Sources,
    files: &'a dyn Files,
    program: Program,
    macros: HashMap<String, Rc<Macro>>,
    address: u32,
    budget: blocks::Budget,
    /// Set by `end`, and by errors after which more would only be noise.
    stopped: bool,
    errors: Vec<Diagnostic>,
}

/// A line, divided.
#[derive(Clone, Copy)]
struct Statement<'l> {
    label: Option<Token>,
    operation: Option<Token>,
    directive: Option<Directive>,
    operands: &'l [Token],
    line: &'l TokenLine,
}

impl Reader<'_> {
    fn read_lines(&mut self, mut lines: &[TokenLine]) {
        while let Some(line) = lines.split_off_first()
            && !self.stopped
        {
            let statement = self.divide(line);
            if let Err(error) = self.read_statement(statement, &mut lines) {
                // A faulty line in a macro or a repeat is reported once.
                if !self.errors.contains(&error) {
                    self.errors.push(error);
                }
                self.stopped |= self.errors.len() >= MAX_ERRORS;
            }
        }
    }

    /// A label has a colon, or stands before `equ`, or starts in column 0 and is no operation.
    fn divide<'l>(&self, line: &'l TokenLine) -> Statement<'l> {
        let text = |index: usize| line.tokens.get(index).map_or("", |t| self.sources.slice(t.span));
        let is_operation = |name: &str| {
            name.parse::<Mnemonic>().is_ok()
                || name.parse::<Directive>().is_ok()
                || self.macros.contains_key(name)
        };
        let names_something = |next: &str| {
            matches!(next.parse(), Ok(Directive::Equ | Directive::Defl | Directive::Macro))
        };
        let starts_with_word = line.tokens.first().is_some_and(|token| token.kind == Kind::Word);
        let label_length = match text(1) {
            _ if !starts_with_word => 0,
            ":" => 2,
            next => usize::from(names_something(next) || !line.indented && !is_operation(text(0))),
        };
        Statement {
            label: (label_length > 0).then(|| line.tokens[0]),
            operation: line.tokens.get(label_length).copied(),
            directive: text(label_length).parse().ok(),
            operands: line.tokens.get(label_length + 1..).unwrap_or_default(),
            line,
        }
    }

    /// Reads one statement, and takes from `following` the block that it opens.
    fn read_statement(&mut self, statement: Statement, following: &mut &[TokenLine]) -> Parsed<()> {
        match statement.directive {
            Some(Directive::Equ | Directive::Defl) => return self.constant(statement),
            Some(Directive::Macro) => return self.define_macro(statement, following),
            _ => {}
        }
        if let Some(label) = statement.label {
            let here = Expression { term: Term::Here(self.address as i32), span: label.span };
            let name = self.definable_name(label)?;
            let id = self.program.symbols.define(&name, label.expansion, label.span, here)?;
            self.program.symbols.open_scope(&name, label.expansion);
            let comment = statement.line.comment.filter(|_| statement.operation.is_none());
            self.add(ItemKind::Label(id), label.span, comment)?;
        }
        match (statement.operation, statement.directive) {
            (None, _) if statement.label.is_some() => Ok(()),
            (None, _) => self.add_line(ItemKind::Remark, statement),
            (_, Some(directive)) => self.directive(directive, statement, following),
            (Some(operation), None) => self.operation(operation, statement),
        }
    }

    fn directive(
        &mut self,
        directive: Directive,
        statement: Statement,
        following: &mut &[TokenLine],
    ) -> Parsed<()> {
        let files = self.files;
        let item = match directive {
            Directive::Org => {
                let origin = |line: &mut Line| line.known_value_in("an address", 0..=0xFFFF);
                self.address = self.parse(statement, origin)?;
                ItemKind::Origin
            }
            Directive::Db => self.parse(statement, |line| line.bytes())?,
            Directive::Dw => ItemKind::Words(self.parse(statement, |l| l.list(Line::expression))?),
            Directive::Ds => self.parse(statement, |line| line.space())?,
            Directive::Align => self.parse(statement, |line| line.alignment())?,
            Directive::Incbin => self.parse(statement, |line| line.binary_file(files))?,
            Directive::Assert => self.parse(statement, |line| line.assertion())?,
            Directive::Include => return self.include(statement),
            Directive::Rept => return self.repeat(statement, following),
            Directive::If | Directive::Ifdef | Directive::Ifndef => {
                return self.conditional(directive, statement, following);
            }
            Directive::End => {
                self.stopped = true;
                if !statement.operands.is_empty() {
                    self.program.entry = Some(self.parse(statement, |line| line.expression())?);
                }
                return Ok(());
            }
            // A macro's `local` lines are read when it is defined.
            Directive::Local if self.budget.is_nested() => return Ok(()),
            _ => {
                let span = statement.operation_span();
                let message = format!("this `{}` belongs to no block", self.sources.slice(span));
                return Err(Diagnostic::error(message).at(span));
            }
        };
        self.add_line(item, statement)
    }

    fn operation(&mut self, operation: Token, statement: Statement) -> Parsed<()> {
        let name = self.sources.slice(operation.span);
        if let Some(called) = self.macros.get(name).cloned() {
            return self.call_macro(&called, statement);
        }
        if let Ok(mnemonic) = name.parse() {
            let instruction = self.parse(statement, |line| line.instruction(mnemonic))?;
            return self.add_line(ItemKind::Instruction(instruction), statement);
        }
        let known = Mnemonic::VARIANTS.iter().chain(Directive::VARIANTS).copied();
        Err(Diagnostic::error(format!("`{name}` is not an instruction, a directive or a macro"))
            .at(operation.span)
            .suggest(name, known.chain(self.macros.keys().map(String::as_str))))
    }

    fn constant(&mut self, statement: Statement) -> Parsed<()> {
        let nameless = || Diagnostic::error("this needs a name before it").at(statement.line.span);
        let label = statement.label.ok_or_else(nameless)?;
        let name = self.definable_name(label)?;
        if statement.directive == Some(Directive::Defl) {
            let (value, _) = self.parse(statement, |line| line.known_value())?;
            return self.program.symbols.set_variable(&name, label.expansion, label.span, value);
        }
        let value = self.parse(statement, |line| line.expression())?;
        let id = self.program.symbols.define(&name, label.expansion, label.span, value)?;
        self.add_line(ItemKind::Equate(id), statement)
    }

    fn definable_name(&self, label: Token) -> Parsed<String> {
        let name = self.sources.slice(label.span);
        if name.parse::<Register>().is_ok() {
            return Err(Diagnostic::error(format!("`{name}` is a register")).at(label.span));
        }
        Ok(name.to_owned())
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
            symbols: &mut self.program.symbols,
            address: self.address,
            last: statement.operation_span(),
            terms: 0,
        };
        let parsed = read(&mut line)?;
        line.finish().map(|()| parsed)
    }

    fn add_line(&mut self, kind: ItemKind, statement: Statement) -> Parsed<()> {
        self.add(kind, statement.line.span, statement.line.comment)
    }

    fn add(&mut self, kind: ItemKind, span: Span, comment: Option<Span>) -> Parsed<()> {
        let end = self.address as usize + kind.size();
        if end > 0x1_0000 {
            return Err(self.fatal("this runs past $FFFF, the end of memory", span));
        }
        self.budget.spend(kind.size()).map_err(|why| self.fatal(why, span))?;
        self.program.items.push(Item { kind, address: self.address, span, comment });
        self.address = end as u32;
        Ok(())
    }

    fn fatal(&mut self, message: impl Into<String>, span: Span) -> Diagnostic {
        self.stopped = true;
        Diagnostic::error(message).at(span)
    }
}

impl Statement<'_> {
    fn operation_span(&self) -> Span {
        self.operation.map_or(self.line.span, |token| token.span)
    }
}
