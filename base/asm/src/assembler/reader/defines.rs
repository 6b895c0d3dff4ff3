//! `define`, which has a name replaced by tokens wherever it stands.

use zxkit_source::{Diagnostic, Parsed, Span};

use super::{Pass, Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::keywords::Directive::{Define, Ifdef, Ifndef, Undefine};
use crate::assembler::symbols::{Name, predefined};
use crate::assembler::text::{Token, TokenLine};

impl Reader<'_> {
    /// `define name`, and then what it stands for. `define+` may replace an earlier one.
    pub(super) fn add_define(&mut self, statement: Statement) -> Parsed<()> {
        let (may_replace, name, meaning) = self.parse(statement, |line| {
            Ok((line.eat("+"), line.word()?.to_owned(), line.rest().into()))
        })?;
        if !may_replace && self.pass.defines.contains_key(&name) {
            let error = error_at(statement.span(), format!("`{name}` is defined twice"));
            return Err(error.hint("`undefine` it first"));
        }
        self.pass.defines.insert(name, meaning);
        Ok(())
    }

    /// `undefine name` or `undefine *`.
    pub(super) fn remove_define(&mut self, statement: Statement) -> Parsed<()> {
        let name = self.parse(statement, |line| {
            (!line.eat("*")).then(|| line.word().map(str::to_owned)).transpose()
        })?;
        self.pass.undefined.insert(name.clone());
        match name {
            Some(name) => _ = self.pass.defines.remove(&name),
            None => self.pass.defines = Default::default(),
        }
        Ok(())
    }

    /// For `ifdef`, which also sees labels and constants. Sjasmplus's does not.
    pub(super) fn is_defined(&mut self, statement: Statement) -> Parsed<bool> {
        self.parse(statement, |line| line.name().map(|_| ()))?;
        let name = Name::of(&statement.operands[0], statement.line.dialect, self.sources);
        let Pass { defines, undefined, program, .. } = &mut self.pass;
        let is_gone = || [None, Some(name.text.to_owned())].iter().any(|it| undefined.contains(it));
        if defines.contains_key(name.text) || predefined::has(name) && !is_gone() {
            return Ok(true);
        }
        let symbols = &mut program.symbols;
        let is_symbol = symbols.is_defined(name);
        if is_symbol && symbols.reading.applies && !symbols.is_from_prelude(name) {
            let message = format!(
                "sjasmplus takes the other branch: it sees only a `define`, and `{}` is none",
                name.text
            );
            let hint = format!("`if exist {}` asks about a label or a constant", name.text);
            program.warnings.add(Diagnostic::warning(message).at(name.span).hint(hint));
        }
        Ok(is_symbol)
    }

    pub(super) fn names_a_define(&self, line: &TokenLine) -> bool {
        matches!(self.divide(line).directive(), Some(Define | Undefine | Ifdef | Ifndef))
    }

    /// The line with what `define` gave each name in its place, unless that changes nothing.
    pub(super) fn replace_defines(&mut self, line: &TokenLine) -> Parsed<Option<TokenLine>> {
        let is_defined = |token| self.pass.defines.contains_key(self.text(token));
        if self.pass.defines.is_empty()
            || !line.tokens.iter().any(is_defined)
            || self.names_a_define(line)
        {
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
