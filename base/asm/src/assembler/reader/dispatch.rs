//! Sends each statement to what reads it.

use zxkit_source::{Diagnostic, Parsed, Span};

use super::{Flow, Passage, Reader, Statement};
use crate::assembler::keywords::{Directive, Keyword};
use crate::assembler::program::{ItemKind, Width};
use crate::assembler::reading::Difference;
use crate::assembler::text::{Kind, Token, TokenLine};
use crate::assembler::{Dialect, MAX_ERRORS, error_at};
use crate::isa::Mnemonic;

impl Reader<'_> {
    /// Reads one statement, and takes from `passage` the block that it opens.
    pub(super) fn read_line(&mut self, line: &TokenLine, passage: &mut Passage) -> Parsed<()> {
        let applies = self.is_authors() && line.dialect == Dialect::Sjasmplus;
        let applied = std::mem::replace(&mut self.reading().applies, applies);
        self.pass.has_applied |= applies;
        let replaced = self.replace_names(line)?;
        let was_replaced = std::mem::replace(&mut self.pass.is_replaced, replaced.is_some());
        let statement = self.divide_by_reading(replaced.as_ref().unwrap_or(line));
        let outcome = self.read_statement(statement, passage);
        (self.pass.is_replaced, self.reading().applies) = (was_replaced, applied);
        outcome
    }

    /// The line with all that stands for something else replaced, unless it has nothing such.
    pub(super) fn replace_names(&mut self, line: &TokenLine) -> Parsed<Option<TokenLine>> {
        let latest = self.replace_parameters(line)?;
        let latest = self.replace_defines(latest.as_ref().unwrap_or(line))?.or(latest);
        Ok(self.substitute(latest.as_ref().unwrap_or(line))?.or(latest))
    }

    /// To sjasmplus an instruction or a macro's name in the first column is a label.
    fn divide_by_reading<'l>(&mut self, line: &'l TokenLine) -> Statement<'l> {
        let statement = self.divide(line);
        let is_at_margin = line.at_margin && statement.label.is_none();
        match statement.operation {
            Some(word)
                if is_at_margin
                    && word.kind == Kind::Word
                    && statement.directive().is_none()
                    && self.reading().is_exact_at(Difference::Margin, word.span) =>
            {
                self.statement(Some(word), statement.operands, line)
            }
            _ => statement,
        }
    }

    pub(super) fn read_statement(
        &mut self,
        mut statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<()> {
        let directive = statement.directive();
        match directive {
            Some(Directive::Equ | Directive::Defl) => return self.constant(statement),
            Some(Directive::Macro) => return self.define_macro(statement, passage),
            Some(directive) if directive.is_conditional() => {}
            _ if self.pass.structure.is_some() => {
                let operands = &self.operands_to_closing_brace(statement, passage)?;
                return self.field(Statement { operands, ..statement });
            }
            _ => {}
        }
        let line = statement.line;
        // What looks like an indented label is a macro's call and another statement.
        if line.dialect == Dialect::Sjasmplus
            && let Some(name) = statement.label.take_if(|it| !line.at_margin && self.is_macro(it))
        {
            self.read_statement(self.statement(None, std::slice::from_ref(name), line), passage)?;
        }
        if statement.keyword.is_none()
            && let Some(structure) = statement.operation.and_then(|it| self.structure_named(it))
        {
            let operands = &self.operands_to_closing_brace(statement, passage)?;
            return self.instance(&structure, Statement { operands, ..statement });
        }
        if let Some(label) = statement.label {
            // Pasmo's label on an `org` has the new address.
            if line.dialect == Dialect::Pasmo && directive == Some(Directive::Org) {
                return self
                    .placing(Directive::Org, statement)
                    .and(self.label(label, statement))
                    .map(|_| ());
            }
            let labelled = self.label(label, statement);
            self.report(labelled.map(|_| ()));
        }
        match (statement.operation, statement.keyword) {
            (None, _) if statement.label.is_some() => Ok(()),
            (None, _) => self.add_line(ItemKind::Remark, statement),
            (_, Some(Keyword::Instruction(mnemonic))) => self.instructions(mnemonic, statement),
            (_, Some(Keyword::Directive(directive))) => {
                self.directive(directive, statement, passage)
            }
            (Some(operation), None) => self.other_operation(operation, statement, passage),
        }
    }

    fn instructions(&mut self, mnemonic: Mnemonic, statement: Statement) -> Parsed<()> {
        let instructions = self.parse(statement, |line| line.instructions(mnemonic))?;
        let (is_alone, mut comment) = (instructions.len() == 1, statement.line.comment);
        for instruction in instructions {
            self.add(
                ItemKind::Instruction(instruction),
                statement.span(),
                comment.take(),
                is_alone,
            )?;
        }
        Ok(())
    }

    fn directive(
        &mut self,
        directive: Directive,
        statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<()> {
        use Directive::*;
        let item = match directive {
            Db | Dz | Dc => self.parse(statement, |line| line.bytes(directive))?,
            Dw => self.parse(statement, |line| line.numbers(Width::Word))?,
            D24 => self.parse(statement, |line| line.numbers(Width::ThreeBytes))?,
            Dd => self.parse(statement, |line| line.numbers(Width::DoubleWord))?,
            Dh => self.parse(statement, |line| line.hexadecimal())?,
            Dg => self.parse(statement, |line| line.pixels())?,
            Ds => self.parse(statement, |line| line.space())?,
            Align => self.parse(statement, |line| line.alignment(line.address))?,
            Incbin => self.binary_file(statement)?,
            Assert => self.parse(statement, |line| line.assertion())?,
            Display => self.parse(statement, |line| line.display())?,
            Warning => ItemKind::Warning(self.parse(statement, |line| Ok(line.message()))?),
            Error => return self.parse(statement, |line| Err(error_at(line.last, line.message()))),
            Include => return self.include(statement),
            Rept => return self.repeat(statement, passage),
            Irp => return self.repeat_for_each(statement, passage),
            Shift => return self.shift(statement),
            Exitm if self.pass.expansions > 0 => {
                self.pass.flow = Flow::Exit;
                return self.refuse_operands(statement);
            }
            If | Ifn | Ifdef | Ifndef | Ifused | Ifnused | Elseif | Else | Endif => {
                return self.conditional(directive, statement, passage);
            }
            Define => return self.add_define(statement),
            Undefine => return self.remove_define(statement),
            Module => return self.open_module(statement),
            Proc => return self.open_proc(statement),
            Endmodule | Endp => return self.close_scope(statement),
            Local => return self.declare_locals(statement),
            Struct => return self.open_structure(statement),
            Org | Disp | Ent | End | Device | Slot | Page => {
                return self.placing(directive, statement);
            }
            Savebin | Savetap | Savesna | Emptytap | Output | Outend | Tapout | Tapend => {
                return self.saving(directive, statement);
            }
            Opt => return self.options(statement),
            Ignored => return Ok(()),
            Unsupported => return Err(self.unsupported(statement.operation_span())),
            Equ | Defl | Macro | Endm | Exitm | Ends => return Err(self.stray(statement)),
        };
        self.add_line(item, statement)
    }

    pub(super) fn unsupported(&mut self, span: Span) -> Diagnostic {
        self.fatal(span, format!("zxkit does not have sjasmplus's `{}`", self.sources.slice(span)))
    }

    pub(super) fn stray(&self, statement: Statement) -> Diagnostic {
        let span = statement.operation_span();
        error_at(span, format!("this `{}` belongs to no block", self.sources.slice(span)))
    }

    fn other_operation(
        &mut self,
        operation: &Token,
        statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<()> {
        let name = self.text(operation);
        if let Some(called) = self.pass.macros.get(name).cloned() {
            return self.call_macro(&called, statement);
        } else if name
            .strip_prefix('.')
            .is_some_and(|count| count.bytes().all(|it| it.is_ascii_digit()))
        {
            return self.repeat_statement(operation, statement, passage);
        }
        let mut error = error_at(
            operation.span,
            format!("`{name}` is not an instruction, a directive or a macro"),
        );
        if self.pass.errors.iter().any(|earlier| earlier.span() == error.span()) {
            return Ok(());
        }
        let next = statement.operands.first();
        if statement.line.dialect == Dialect::Pasmo
            && Keyword::named(name, Dialect::Sjasmplus).is_some()
        {
            return Err(error.hint("it is sjasmplus's, and this file is read as pasmo's"));
        } else if statement.label.is_none() && next.is_none_or(|next| next.keyword.is_some()) {
            error = error.hint("a label needs a colon unless it starts its line");
        }
        if self.pass.errors.len() >= MAX_ERRORS {
            return Err(error);
        }
        Err(error
            .suggest(name, Keyword::names().chain(self.pass.macros.keys().map(String::as_str))))
    }
}
