//! `define`, which has a name replaced by tokens wherever it stands.

use zxkit_source::{Parsed, Span};

use super::{Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::keywords::Directive::{Define, Ifdef, Ifndef, Undefine};
use crate::assembler::text::{Token, TokenLine};

impl Reader<'_> {
    /// `define name`, and then what it stands for.
    pub(super) fn add_define(&mut self, statement: Statement) -> Parsed<()> {
        let name =
            self.parse(statement, |line| Ok(line.word().inspect(|_| _ = line.rest())?.to_owned()))?;
        if self.pass.defines.contains_key(&name) {
            let error = error_at(statement.span(), format!("`{name}` is defined twice"));
            return Err(error.hint("`undefine` it first"));
        }
        self.pass.defines.insert(name, statement.operands[1..].into());
        Ok(())
    }

    /// `undefine name` or `undefine *`.
    pub(super) fn remove_define(&mut self, statement: Statement) -> Parsed<()> {
        let name = self.parse(statement, |line| {
            (!line.eat("*")).then(|| line.word().map(str::to_owned)).transpose()
        })?;
        match name {
            Some(name) => _ = self.pass.defines.remove(&name),
            None => self.pass.defines = Default::default(),
        }
        Ok(())
    }

    /// The line with what `define` gave each name in its place, unless that changes nothing.
    pub(super) fn replace_defines(&mut self, line: &TokenLine) -> Parsed<Option<TokenLine>> {
        let is_defined = |token| self.pass.defines.contains_key(self.text(token));
        let names_one =
            || matches!(self.divide(line).directive(), Some(Define | Undefine | Ifdef | Ifndef));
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
