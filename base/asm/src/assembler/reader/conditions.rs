//! `if` and its kin.

use zxkit_source::{Parsed, Span};

use super::{Flow, Passage, Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::keywords::Directive::{self, *};

/// An `if` that has not yet met its `endif`.
pub struct OpenIf {
    span: Span,
    /// One of its branches has been read, so the others are not.
    is_decided: bool,
    has_else: bool,
}

impl Directive {
    fn opens_condition(self) -> bool {
        matches!(self, If | Ifn | Ifdef | Ifndef | Ifused | Ifnused)
    }

    pub(super) fn is_conditional(self) -> bool {
        self.opens_condition() || matches!(self, Elseif | Else | Endif)
    }
}

impl Reader<'_> {
    pub(super) fn conditional(
        &mut self,
        directive: Directive,
        statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<()> {
        if directive.opens_condition() {
            passage.conditions.push(OpenIf {
                span: statement.span(),
                is_decided: false,
                has_else: false,
            });
        }
        let open =
            passage.conditions.last_mut().filter(|open| directive == Endif || !open.has_else);
        let open = open.ok_or_else(|| self.stray(statement))?;
        if directive == Endif {
            passage.conditions.pop();
            return self.refuse_operands(statement);
        }
        open.has_else = directive == Else;
        let holds = if open.is_decided { Ok(false) } else { self.holds(directive, statement) };
        // After a faulty condition, no branch is read.
        open.is_decided |= holds != Ok(false);
        if holds != Ok(true) {
            self.skip_branch(passage);
        }
        holds.map(|_| ())
    }

    pub(super) fn refuse_open_condition(&mut self, conditions: &[OpenIf]) {
        if let (Some(open), Flow::Onward) = (conditions.first(), self.pass.flow) {
            self.pass.flow = Flow::Stop;
            self.report(Err(error_at(open.span, "this has no `endif`")));
        }
    }

    fn holds(&mut self, directive: Directive, statement: Statement) -> Parsed<bool> {
        if let Ifdef | Ifndef = directive {
            return Ok(self.is_defined(statement)? == (directive == Ifdef));
        }
        let holds = self.parse(statement, |line| match directive {
            Else => Ok(true),
            Ifused | Ifnused => line.name().map(|name| line.symbols.is_used(name)),
            _ => line.condition(),
        })?;
        Ok(holds != matches!(directive, Ifn | Ifnused))
    }

    /// Goes on to this condition's next `elseif`, `else` or `endif`.
    fn skip_branch(&self, passage: &mut Passage) {
        let mut depth = 0;
        while let [line, rest @ ..] = passage.lines {
            match self.divide(line).directive() {
                Some(Elseif | Else | Endif) if depth == 0 => return,
                Some(Endif) => depth -= 1,
                Some(directive) if directive.opens_condition() => depth += 1,
                _ => {}
            }
            passage.lines = rest;
        }
    }
}
