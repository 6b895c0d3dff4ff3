//! Labels, constants and variables, as they are defined.

use zxkit_source::Parsed;

use super::{Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::expression::Expression;
use crate::assembler::keywords::Directive;
use crate::assembler::operands::register_named;
use crate::assembler::program::ItemKind;
use crate::assembler::symbols::{Name, SymbolId};
use crate::assembler::text::{Kind, Token};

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
            let name = Name::of(label, statement.line.dialect, self.sources);
            self.pass.program.symbols.scope.follow(name);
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
}
