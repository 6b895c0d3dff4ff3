//! `rept`, `dup`, `irp` and `.3`.

use zxkit_source::Parsed;

use super::{Flow, Passage, Reader, Statement};
use crate::assembler::line::Line;
use crate::assembler::symbols::Name;
use crate::assembler::text::Token;
use crate::assembler::{Dialect, error_at, macros};

const MAX_REPEATS: u32 = 0x1_0000;

impl Line<'_> {
    fn repeat_count(&mut self) -> Parsed<u32> {
        // Pasmo's way to repeat until `exitm`.
        if self.dialect == Dialect::Pasmo && self.text_at(0) == "-" {
            return Ok((self.known_value()? as u16).into());
        }
        self.known_value_in("a repeat count", 0..=MAX_REPEATS)
    }
}

impl Reader<'_> {
    /// `rept count`, and then perhaps a counter, its first value and its step.
    pub(super) fn repeat(&mut self, statement: Statement, passage: &mut Passage) -> Parsed<()> {
        let body = self.take_body(statement, passage)?;
        let body = self.new_macro(&[], &body, statement);
        let (count, counter, first, step) = self.parse(statement, |line| {
            let count = line.repeat_count()?;
            let counter = line.optional(|line| line.word().map(str::to_owned))?;
            let first = line.optional(|line| line.known_value())?.unwrap_or(0);
            Ok((count, counter, first, line.optional(|line| line.known_value())?.unwrap_or(1)))
        })?;
        let (span, dialect) = (statement.span(), statement.line.dialect);
        let counter = counter.as_deref().map(|text| Name { text, span, expansion: 0, dialect });
        self.in_block(|this| {
            if let Some(counter) = counter {
                this.pass.program.symbols.scope.declare_local(counter.text);
            }
            for index in 0..count as i32 {
                if let Some(counter) = counter {
                    let value = first.wrapping_add(index.wrapping_mul(step));
                    this.pass.program.symbols.set_variable(counter, value)?;
                }
                if !this.expand(&body, &[], span)? {
                    break;
                }
            }
            Ok(())
        })
    }

    /// `irp name,first,second`
    pub(super) fn repeat_for_each(
        &mut self,
        statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<()> {
        let body = self.take_body(statement, passage)?;
        let parameter = self.parse(statement, |line| {
            let parameter = line.word()?.to_owned();
            line.expect(",").map(|()| _ = line.rest()).map(|()| parameter)
        })?;
        let body = self.new_macro(&[parameter], &body, statement);
        for argument in macros::arguments(&statement.operands[2..], self.sources) {
            if !self.expand(&body, &[argument.tokens], statement.span())? {
                break;
            }
        }
        Ok(())
    }

    /// `.3 inc a` or `.(2+1) inc a`
    pub(super) fn repeat_statement(
        &mut self,
        prefix: &Token,
        statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<()> {
        let digits = self.text(prefix)[1..].to_owned();
        let (count, left) = self.parse(statement, |line| {
            let too_many =
                || error_at(prefix.span, format!("a repeat count is from 0 to {MAX_REPEATS}"));
            let count = match digits.as_str() {
                "" => line.repeat_count()?,
                _ => digits
                    .parse()
                    .ok()
                    .filter(|&count| count <= MAX_REPEATS)
                    .ok_or_else(too_many)?,
            };
            Ok((count, line.rest().len()))
        })?;
        let tokens = &statement.operands[statement.operands.len() - left..];
        let repeated = self.statement(None, tokens, statement.line);
        if repeated.directive().is_some_and(|it| it.is_conditional() || it.opens_body()) {
            return Err(error_at(repeated.operation_span(), "a block is repeated with `dup`"));
        }
        self.nested(prefix.span, |this| {
            for _ in 0..count {
                this.budget.spend(statement.line.cost(), prefix.span)?;
                if this.pass.flow == Flow::Onward {
                    this.read_statement(repeated, passage)?;
                }
            }
            Ok(())
        })
    }
}
