//! `module`, `proc` and `local`.

use zxkit_source::{Parsed, Span};

use super::{Flow, Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::keywords::Directive;
use crate::assembler::text::refuse_long_name;

/// A module or a `proc`.
pub struct OpenScope {
    span: Span,
    /// For a module, the one that it is in.
    outer_module: Option<String>,
}

impl Reader<'_> {
    pub(super) fn open_module(&mut self, statement: Statement) -> Parsed<()> {
        let (span, outer) = (statement.span(), self.pass.program.symbols.scope.module().to_owned());
        let module = self.parse(statement, |line| Ok(format!("{outer}{}.", line.word()?)))?;
        refuse_long_name(&module, span)?;
        self.pass.program.symbols.scope.set_module(module);
        self.pass.scopes.push(OpenScope { span, outer_module: Some(outer) });
        Ok(())
    }

    pub(super) fn open_proc(&mut self, statement: Statement) -> Parsed<()> {
        self.refuse_operands(statement)?;
        self.pass.program.symbols.scope.open_block();
        self.pass.program.symbols.scope.start_stretch();
        self.pass.scopes.push(OpenScope { span: statement.span(), outer_module: None });
        Ok(())
    }

    pub(super) fn declare_locals(&mut self, statement: Statement) -> Parsed<()> {
        let declared = self.parse(statement, |line| {
            line.list(|line| line.word().map(|name| line.symbols.scope.declare_local(name)))
        })?;
        if declared.contains(&false) { Err(self.stray(statement)) } else { Ok(()) }
    }

    /// `endmodule` or `endp`.
    pub(super) fn close_scope(&mut self, statement: Statement) -> Parsed<()> {
        let is_module = statement.directive() == Some(Directive::Endmodule);
        let open = self.pass.scopes.pop_if(|open| open.outer_module.is_some() == is_module);
        let open = open.ok_or_else(|| self.stray(statement))?;
        let scope = &mut self.pass.program.symbols.scope;
        match open.outer_module {
            Some(outer) => scope.set_module(outer),
            None => scope.close_block(),
        }
        scope.start_stretch();
        self.refuse_operands(statement)
    }

    pub(super) fn refuse_open_scope(&mut self) -> Parsed<()> {
        let Some(open) = self.pass.scopes.first().filter(|_| self.pass.flow != Flow::Stop) else {
            return Ok(());
        };
        let closing = if open.outer_module.is_some() { "endmodule" } else { "endp" };
        Err(error_at(open.span, format!("this has no `{closing}`")))
    }
}
