//! Labels, constants and variables, as they are defined.

use zxkit_source::Parsed;

use super::{Reader, Statement};
use crate::assembler::expression::Expression;
use crate::assembler::keywords::{Directive, Keyword};
use crate::assembler::operands::register_named;
use crate::assembler::program::ItemKind;
use crate::assembler::symbols::{Name, SymbolId};
use crate::assembler::text::{Kind, Token};
use crate::assembler::{Dialect, error_at};

impl Reader<'_> {
    pub(super) fn label(&mut self, label: &Token, statement: Statement) -> Parsed<SymbolId> {
        let here = Expression::here(self.pass.place.here(), label.span);
        if label.kind == Kind::Number {
            let number = self.text(label).parse().ok().filter(|_| statement.offset.is_none());
            let number = number
                .ok_or_else(|| error_at(label.span, "a label is a name, or a decimal number"))?;
            let id = self.pass.program.symbols.define_numbered(number, here)?;
            return self.add_label(ItemKind::Label(id), label, statement).map(|()| id);
        }
        self.follow(label, statement, true);
        let offset = self.offset(statement)?;
        let id = self.define(label, statement, offset.map_or(here.clone(), |it| here.plus(it)))?;
        let item = if offset.is_some() { ItemKind::Equate(id) } else { ItemKind::Label(id) };
        self.add_label(item, label, statement).map(|()| id)
    }

    fn add_label(&mut self, item: ItemKind, label: &Token, statement: Statement) -> Parsed<()> {
        let comment = statement.line.comment.filter(|_| statement.operation.is_none());
        self.add(item, label.span, comment, false)
    }

    /// Lets the local names below belong to this one, unless it is written `!name`.
    pub(super) fn follow(&mut self, label: &Token, statement: Statement, is_label: bool) {
        let name = Name::of(label, statement.line.dialect, self.sources);
        let scope = &mut self.pass.program.symbols.scope;
        match label.text(self.sources).starts_with('!') {
            true => {}
            false if is_label => scope.follow(name),
            false => scope.follow_constant(name),
        }
    }

    /// What `label+1` adds, or what `label+*` adds to reach its instruction's number.
    fn offset(&mut self, statement: Statement) -> Parsed<Option<i32>> {
        let Some(offset) = statement.offset else { return Ok(None) };
        if let Ok(digit) = self.text(offset).parse() {
            return Ok(Some(digit));
        }
        let instructions = match statement.keyword {
            Some(Keyword::Instruction(it)) => {
                self.parse(statement, |line| line.instructions(it))?
            }
            _ => Vec::new(),
        };
        let place = instructions.first().and_then(|first| first.forms().first()?.immediate_at());
        let missing = || error_at(offset.span, "`+*` needs an instruction with a number in it");
        Ok(Some(place.ok_or_else(missing)? as i32))
    }

    pub(super) fn define(
        &mut self,
        label: &Token,
        statement: Statement,
        value: Expression,
    ) -> Parsed<SymbolId> {
        let name = Name::of(label, statement.line.dialect, self.sources);
        if name.dialect == Dialect::Pasmo && register_named(name.text, name.dialect).is_some() {
            return Err(error_at(label.span, format!("`{}` is a register", name.text)));
        }
        self.pass.program.symbols.define(name, value)
    }

    pub(super) fn constant(&mut self, statement: Statement) -> Parsed<()> {
        let label = statement.label.filter(|label| label.kind == Kind::Word);
        let label =
            label.ok_or_else(|| error_at(statement.line.span, "this needs a name before it"))?;
        let offset = self.offset(statement)?;
        let value = self.parse(statement, |line| line.expression())?;
        let value = offset.into_iter().fold(value, Expression::plus);
        self.follow(label, statement, false);
        if statement.directive() == Some(Directive::Defl) {
            let value = self.pass.program.symbols.evaluate_now(&value)?;
            let name = Name::of(label, statement.line.dialect, self.sources);
            return self.pass.program.symbols.set_variable(name, value);
        }
        let id = self.define(label, statement, value)?;
        self.add(ItemKind::Equate(id), statement.line.span, statement.line.comment, true)
    }
}
