//! `struct`: named offsets, and data laid out by them.

use std::rc::Rc;

use zxkit_source::{Parsed, Span};

use super::fields::{Part, is_text_field};
use super::{Flow, Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::expression::Expression;
use crate::assembler::keywords::Directive;
use crate::assembler::line::Line;
use crate::assembler::program::ItemKind;
use crate::assembler::symbols::Name;
use crate::assembler::text::{Token, refuse_long_name};

/// What a field takes from the budget each time that it is copied, beside its value's text.
const FIELD_COST: usize = 4;

pub struct Structure {
    /// With its module's.
    name: String,
    span: Span,
    size: u32,
    offsets: Vec<(String, u32)>,
    parts: Vec<Part>,
    cost: usize,
}

impl Reader<'_> {
    pub(super) fn structure_named(&self, token: &Token) -> Option<Rc<Structure>> {
        let (structures, name) = (&self.pass.structures, self.text(token));
        if structures.is_empty() {
            return None;
        }
        let in_module = structures.get(&[self.pass.program.symbols.scope.module(), name].concat());
        in_module.or_else(|| structures.get(name.trim_start_matches('@'))).cloned()
    }

    /// `struct name`, and then perhaps the offset of its first field.
    pub(super) fn open_structure(&mut self, statement: Statement) -> Parsed<()> {
        let (name, span, gap) = self.parse(statement, |line| {
            let name: Name = line.name()?;
            line.symbols.scope.follow_constant(name);
            Ok((line.symbols.scope.meanings(name).own, name.span, line.optional(Line::gap)?))
        })?;
        let size = gap.as_ref().map_or(0, |gap| gap.size() as u32);
        let parts = [Part::Open].into_iter().chain(gap.map(Part::Field)).collect();
        let cost = statement.line.cost();
        self.pass.structure =
            Some(Structure { name, span, size, offsets: Vec::new(), parts, cost });
        Ok(())
    }

    /// Reads a line between `struct` and `ends`.
    pub(super) fn field(&mut self, statement: Statement) -> Parsed<()> {
        statement.label.map_or(Ok(()), |label| refuse_long_name(self.text(label), label.span))?;
        let Some(mut structure) = self.pass.structure.take() else { return Ok(()) };
        if let Some(label) = statement.label {
            structure
                .offsets
                .push((self.text(label).trim_start_matches('.').to_owned(), structure.size));
        }
        if statement.directive() == Some(Directive::Ends) {
            return self.close_structure(structure);
        }
        let outcome = self.add_field(&mut structure, statement);
        self.pass.structure = Some(structure);
        outcome
    }

    fn add_field(&mut self, structure: &mut Structure, statement: Statement) -> Parsed<()> {
        let Some(operation) = statement.operation else { return Ok(()) };
        let offset = structure.size;
        structure.cost += FIELD_COST + statement.line.cost();
        if let Some(inner) = self.structure_named(operation) {
            self.budget.spend(inner.cost, operation.span)?;
            structure
                .parts
                .extend(self.parse(statement, |line| line.values_for(&inner.parts, false))?);
            if let Some(label) = statement.label.map(|it| self.text(it).trim_start_matches('.')) {
                let fields =
                    inner.offsets.iter().map(|(name, at)| (format!("{label}.{name}"), offset + at));
                structure.offsets.extend(fields);
            }
            structure.size += inner.size;
            structure.cost += inner.cost;
        } else {
            let field = match is_text_field(self.text(operation)) {
                true => self.parse(statement, |line| line.text_field())?,
                false => self.parse(statement, |line| line.field(statement.directive(), offset))?,
            };
            if let Part::Text(bytes) = &field {
                // Each byte may be a copy of the line's last value.
                let cost = bytes.len() * bytes[bytes.len() - 1].terms();
                self.budget.spend(cost, operation.span)?;
                structure.cost += cost;
            }
            structure.size += field.size();
            structure.parts.push(field);
        }
        if structure.size > 0x1_0000 {
            return Err(self.fatal(statement.span(), "this structure is larger than memory"));
        }
        Ok(())
    }

    fn close_structure(&mut self, mut structure: Structure) -> Parsed<()> {
        let (name, span) = (structure.name.clone(), structure.span);
        structure.parts.push(Part::Close);
        let structure = Rc::new(structure);
        let id = self
            .pass
            .program
            .symbols
            .define_in_full(name.clone(), Expression::number(structure.size as i32, span))?;
        self.add(ItemKind::Equate(id), span, None, false)?;
        self.define_fields(&name, &structure, Expression::number(0, span))?;
        self.pass.structures.insert(name, structure);
        Ok(())
    }

    /// `label Name values`, or `label Name = address` for the labels alone.
    pub(super) fn instance(&mut self, structure: &Structure, statement: Statement) -> Parsed<()> {
        let span = statement.span();
        self.budget.spend(structure.cost, span)?;
        let (address, parts) = self.parse(statement, |line| match line.eat("=") {
            true => Ok((Expression::number(line.known_value()?, span), None)),
            false => {
                let here = Expression::here(line.address, span);
                Ok((here, Some(line.values_for(&structure.parts, true)?)))
            }
        })?;
        if let Some(offset) = statement.offset {
            return Err(error_at(offset.span, "a structure's label has no offset"));
        } else if let Some(label) = statement.label {
            let id = match parts {
                Some(_) => self.label(label, statement)?,
                None => {
                    self.follow(label, statement, false);
                    let id = self.define(label, statement, address.clone())?;
                    self.add(ItemKind::Equate(id), span, None, false).map(|()| id)?
                }
            };
            let owner = self.pass.program.symbols.name(id).to_owned();
            self.define_fields(&owner, structure, address)?;
        }
        let mut fields = parts.into_iter().flatten().filter_map(Part::into_item);
        fields.try_for_each(|field| self.add(field, span, None, false))
    }

    fn define_fields(
        &mut self,
        owner: &str,
        structure: &Structure,
        start: Expression,
    ) -> Parsed<()> {
        for (field, offset) in &structure.offsets {
            let value = start.clone().plus(*offset as i32);
            let id = self.pass.program.symbols.define_in_full(format!("{owner}.{field}"), value)?;
            self.add(ItemKind::Equate(id), start.span, None, false)?;
        }
        Ok(())
    }

    pub(super) fn refuse_open_structure(&self) -> Parsed<()> {
        let open = self.pass.structure.as_ref().filter(|_| self.pass.flow != Flow::Stop);
        open.map_or(Ok(()), |open| Err(error_at(open.span, "this has no `ends`")))
    }
}
