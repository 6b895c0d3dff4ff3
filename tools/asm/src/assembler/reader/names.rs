//! The statements that define names, and those that give them scopes.

use zxkit_source::{Parsed, Span};

use super::{Flow, Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::expression::Expression;
use crate::assembler::keywords::{Directive, Keyword};
use crate::assembler::operands::register_named;
use crate::assembler::program::ItemKind;
use crate::assembler::symbols::{Name, SymbolId};
use crate::assembler::text::{Kind, Token, TokenLine, refuse_long_name};

/// A module or a `proc`.
pub struct OpenScope {
    span: Span,
    /// For a module, the one that it is in.
    outer_module: Option<String>,
}

impl Reader<'_> {
    pub(super) fn label(&mut self, label: &Token, statement: Statement) -> Parsed<SymbolId> {
        let here = Expression::here(self.pass.place.here(), label.span);
        let id = if label.kind == Kind::Number {
            let number = self.text(label).parse();
            let number = number
                .map_err(|_| error_at(label.span, "a label is a name, or a decimal number"))?;
            self.pass.program.symbols.define_numbered(number, here)?
        } else {
            let id = self.define(label, statement, here)?;
            self.pass.program.symbols.scope.follow(Name::of(
                label,
                statement.line.dialect,
                self.sources,
            ));
            id
        };
        let comment = statement.line.comment.filter(|_| statement.operation.is_none());
        self.add(ItemKind::Label(id), label.span, comment, false).map(|()| id)
    }

    pub(super) fn define(
        &mut self,
        label: &Token,
        statement: Statement,
        value: Expression,
    ) -> Parsed<SymbolId> {
        let name = Name::of(label, statement.line.dialect, self.sources);
        if register_named(name.text, name.dialect).is_some() {
            return Err(error_at(label.span, format!("`{}` is a register", name.text)));
        }
        self.pass.program.symbols.define(name, value)
    }

    pub(super) fn constant(&mut self, statement: Statement) -> Parsed<()> {
        let label = statement.label.filter(|label| label.kind == Kind::Word);
        let label =
            label.ok_or_else(|| error_at(statement.line.span, "this needs a name before it"))?;
        if statement.directive() == Some(Directive::Defl) {
            let value = self.parse(statement, |line| line.known_value())?;
            let name = Name::of(label, statement.line.dialect, self.sources);
            return self.pass.program.symbols.set_variable(name, value);
        }
        let value = self.parse(statement, |line| line.expression())?;
        let id = self.define(label, statement, value)?;
        self.add(ItemKind::Equate(id), statement.line.span, statement.line.comment, true)
    }

    pub(super) fn naming(&mut self, directive: Directive, statement: Statement) -> Parsed<()> {
        let span = statement.span();
        match directive {
            Directive::Define => {
                let name = self.parse(statement, |line| {
                    Ok(line.word().inspect(|_| _ = line.rest())?.to_owned())
                })?;
                if self.pass.defines.contains_key(&name) {
                    return Err(error_at(span, format!("`{name}` is defined twice"))
                        .hint("`undefine` it first"));
                }
                self.pass.defines.insert(name, statement.operands[1..].into());
            }
            Directive::Undefine => {
                match self.parse(statement, |line| {
                    (!line.eat("*")).then(|| line.word().map(str::to_owned)).transpose()
                })? {
                    Some(name) => _ = self.pass.defines.remove(&name),
                    None => self.pass.defines = Default::default(),
                }
            }
            Directive::Local => {
                let declared = self.parse(statement, |line| {
                    line.list(|line| line.word().map(|name| line.symbols.scope.declare_local(name)))
                })?;
                if declared.contains(&false) {
                    return Err(self.stray(statement));
                }
            }
            Directive::Module => {
                let outer = self.pass.program.symbols.scope.module().to_owned();
                let module =
                    self.parse(statement, |line| Ok(format!("{outer}{}.", line.word()?)))?;
                refuse_long_name(&module, span)?;
                self.pass.program.symbols.scope.set_module(module);
                self.pass.scopes.push(OpenScope { span, outer_module: Some(outer) });
            }
            Directive::Proc => {
                self.parse(statement, |_| Ok(()))?;
                self.pass.program.symbols.scope.open_block();
                self.pass.program.symbols.scope.start_stretch();
                self.pass.scopes.push(OpenScope { span, outer_module: None });
            }
            _ => self.close_scope(directive == Directive::Endmodule, statement)?,
        }
        Ok(())
    }

    fn close_scope(&mut self, is_module: bool, statement: Statement) -> Parsed<()> {
        let open = self.pass.scopes.pop_if(|open| open.outer_module.is_some() == is_module);
        let open = open.ok_or_else(|| self.stray(statement))?;
        let scope = &mut self.pass.program.symbols.scope;
        match open.outer_module {
            Some(outer) => scope.set_module(outer),
            None => scope.close_block(),
        }
        scope.start_stretch();
        self.parse(statement, |_| Ok(()))
    }

    pub(super) fn refuse_open_scope(&mut self) -> Parsed<()> {
        let Some(open) = self.pass.scopes.first().filter(|_| self.pass.flow != Flow::Stop) else {
            return Ok(());
        };
        let closing = if open.outer_module.is_some() { "endmodule" } else { "endp" };
        Err(error_at(open.span, format!("this has no `{closing}`")))
    }

    /// The line with what `define` gave each name in its place, unless that changes nothing.
    pub(super) fn replace_defines(&mut self, line: &TokenLine) -> Parsed<Option<TokenLine>> {
        use Directive::{Define, Ifdef, Ifndef, Undefine};
        let is_defined = |token| self.pass.defines.contains_key(self.text(token));
        let names_one = || {
            matches!(
                self.divide(line).keyword,
                Some(Keyword::Directive(Define | Undefine | Ifdef | Ifndef))
            )
        };
        if self.pass.defines.is_empty() || !line.tokens.iter().any(is_defined) || names_one() {
            return Ok(None);
        }
        let mut replaced = Vec::new();
        self.replace_each(&line.tokens, line.span, &mut replaced)?;
        Ok(Some(line.with_tokens(replaced)))
    }

    fn replace_each(
        &mut self,
        tokens: &[Token],
        span: Span,
        replaced: &mut Vec<Token>,
    ) -> Parsed<()> {
        for token in tokens {
            self.budget.spend(token.cost(), span)?;
            match self.pass.defines.get(self.text(token)).cloned() {
                Some(meaning) => {
                    self.nested(span, |this| this.replace_each(&meaning, span, replaced))?
                }
                None => replaced.push(token.clone()),
            }
        }
        Ok(())
    }
}
