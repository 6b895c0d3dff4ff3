//! The statements that decide which lines are read: conditions, repeats, macros and includes.

use std::rc::Rc;

use zxkit_source::{Diagnostic, Parsed, Span};

use super::{Reader, Statement};
use crate::assembler::directives::Directive;
use crate::assembler::lexer::{Kind, Token, TokenLine, token_lines};
use crate::assembler::line::Line;
use crate::assembler::macros::{self, Macro};

const MAX_NESTING: usize = 64;
const MAX_EXPANSION: usize = 2_000_000;

/// Bounds the work that a short text can ask for.
#[derive(Default)]
pub struct Budget {
    nesting: usize,
    expansions: u32,
    spent: usize,
}

impl Budget {
    pub fn is_nested(&self) -> bool {
        self.nesting > 0
    }

    /// Counts tokens or bytes.
    pub fn spend(&mut self, amount: usize) -> Result<(), String> {
        self.spent += amount;
        if self.spent > MAX_EXPANSION {
            return Err(format!(
                "the program expands to more than {MAX_EXPANSION} tokens and bytes"
            ));
        }
        Ok(())
    }
}

/// The lines between a statement and its `endif` or `endm`.
struct Block<'l> {
    lines: &'l [TokenLine],
    /// Those after its `else`.
    otherwise: &'l [TokenLine],
}

impl Reader<'_> {
    pub(super) fn conditional(
        &mut self,
        directive: Directive,
        statement: Statement,
        following: &mut &[TokenLine],
    ) -> Parsed<()> {
        let block = self.take_block(statement, Directive::Endif, following)?;
        let holds = self.parse(statement, |line| match directive {
            Directive::If => Ok(line.known_value()?.0 != 0),
            _ => Ok(word(line).map(|name| line.symbols.is_defined(&name))?
                == (directive == Directive::Ifdef)),
        })?;
        self.read_nested(if holds { block.lines } else { block.otherwise }, statement.line.span)
    }

    /// `rept count`, or `rept count,counter` with a counter that starts at 0.
    pub(super) fn repeat(
        &mut self,
        statement: Statement,
        following: &mut &[TokenLine],
    ) -> Parsed<()> {
        let block = self.take_block(statement, Directive::Endm, following)?;
        let (count, counter) = self.parse(statement, |line| {
            let count = line.known_value_in("a repeat count", 0..=0x1_0000)?;
            Ok((count, line.eat(",").then(|| word(line)).transpose()?))
        })?;
        let (body, span) = (self.new_macro(Vec::new(), block.lines), statement.line.span);
        for index in 0..count {
            if self.stopped {
                break;
            }
            if let Some(counter) = &counter {
                self.program.symbols.set_variable(counter, 0, span, index as i32)?;
            }
            self.expand(&body, &[], span)?;
        }
        Ok(())
    }

    /// `name macro a,b` or `macro name a,b`.
    pub(super) fn define_macro(
        &mut self,
        statement: Statement,
        following: &mut &[TokenLine],
    ) -> Parsed<()> {
        let block = self.take_block(statement, Directive::Endm, following)?;
        let (name, parameters) = self.parse(statement, |line| {
            let name = match statement.label {
                Some(label) => line.sources.slice(label.span).to_owned(),
                None => word(line).inspect(|_| _ = line.eat(","))?,
            };
            Ok((name, if line.tokens.is_empty() { Vec::new() } else { line.list(word)? }))
        })?;
        let defined = Rc::new(self.new_macro(parameters, block.lines));
        if self.macros.insert(name.clone(), defined).is_some() {
            let message = format!("the macro `{name}` is defined twice");
            return Err(Diagnostic::error(message).at(statement.line.span));
        }
        Ok(())
    }

    pub(super) fn call_macro(&mut self, called: &Macro, statement: Statement) -> Parsed<()> {
        let arguments = macros::arguments(statement.operands, self.sources);
        let (wanted, given) = (called.parameters.len(), arguments.len());
        if wanted != given {
            let message = format!("this macro has {wanted} parameters, but is given {given}");
            return Err(Diagnostic::error(message).at(statement.line.span));
        }
        self.expand(called, &arguments, statement.line.span)
    }

    pub(super) fn include(&mut self, statement: Statement) -> Parsed<()> {
        let (path, span) = self.parse(statement, |line| {
            let name = line.raw_text()?;
            Ok((line.sources.resolve(line.last.file(), name), line.last))
        })?;
        let file = self.sources.load(self.files, &path).map_err(|error| error.at(span))?;
        let lines = token_lines(self.sources.text(file), file);
        let size = self.sources.text(file).len() / 16 + 100;
        self.budget.spend(size).map_err(|why| self.fatal(why, span))?;
        self.read_nested(&lines, span)
    }

    fn expand(&mut self, body: &Macro, arguments: &[&[Token]], span: Span) -> Parsed<()> {
        self.budget.spend(1 + body.size(arguments)).map_err(|why| self.fatal(why, span))?;
        self.budget.expansions += 1;
        self.read_nested(&body.expand(arguments, self.budget.expansions, self.sources), span)
    }

    fn read_nested(&mut self, lines: &[TokenLine], span: Span) -> Parsed<()> {
        if self.budget.nesting == MAX_NESTING {
            let message = format!("macros, blocks and includes nest more than {MAX_NESTING} deep");
            return Err(self.fatal(message, span).hint("does this call or include itself?"));
        }
        self.budget.nesting += 1;
        self.read_lines(lines);
        self.budget.nesting -= 1;
        Ok(())
    }

    fn new_macro(&self, parameters: Vec<String>, body: &[TokenLine]) -> Macro {
        let text = |token: &Token| self.sources.slice(token.span).to_owned();
        let mut private_labels = Vec::new();
        for statement in body.iter().map(|line| self.divide(line)) {
            private_labels.extend(statement.label.iter().map(text).filter(|l| l.starts_with('.')));
            if statement.directive == Some(Directive::Local) {
                private_labels.extend(statement.operands.iter().map(text));
            }
        }
        Macro { parameters, body: body.to_vec(), private_labels }
    }

    fn take_block<'l>(
        &mut self,
        opening: Statement,
        closing: Directive,
        following: &mut &'l [TokenLine],
    ) -> Parsed<Block<'l>> {
        let lines = *following;
        let (mut depth, mut else_at) = (0, None);
        for (index, line) in lines.iter().enumerate() {
            let statement = self.divide(line);
            let Some(directive) = statement.directive else { continue };
            let divides = directive == Directive::Else && closing == Directive::Endif;
            if closer_of(directive) == Some(closing) {
                depth += 1;
            } else if depth > 0 {
                depth -= usize::from(directive == closing);
            } else if divides || directive == closing {
                if let Some(stray) = statement.label.or(statement.operands.first().copied()) {
                    return Err(self.fatal("this needs a line of its own", stray.span));
                }
                if divides {
                    else_at.get_or_insert(index);
                    continue;
                }
                *following = &lines[index + 1..];
                let otherwise = else_at.map_or(&[][..], |at| &lines[at + 1..index]);
                return Ok(Block { lines: &lines[..else_at.unwrap_or(index)], otherwise });
            }
        }
        let closing = if closing == Directive::Endif { "endif" } else { "endm" };
        Err(self.fatal(format!("this has no `{closing}`"), opening.line.span))
    }
}

fn closer_of(directive: Directive) -> Option<Directive> {
    match directive {
        Directive::If | Directive::Ifdef | Directive::Ifndef => Some(Directive::Endif),
        Directive::Rept | Directive::Macro => Some(Directive::Endm),
        _ => None,
    }
}

fn word(line: &mut Line) -> Parsed<String> {
    let token = line.take(Kind::Word, "a name")?;
    Ok(line.sources.slice(token.span).to_owned())
}
