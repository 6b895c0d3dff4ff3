//! The directives' names, and those of them that lay down data.

use std::ops::RangeInclusive;

use strum::{EnumString, VariantNames};
use zxkit_source::{Diagnostic, Files, Parsed};

use super::ItemKind;
use super::expression::Expression;
use super::lexer::Kind;
use super::line::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Directive {
    Org,
    #[strum(to_string = "db", serialize = "defb", serialize = "defm", serialize = "dm")]
    Db,
    #[strum(to_string = "dw", serialize = "defw")]
    Dw,
    #[strum(to_string = "ds", serialize = "defs")]
    Ds,
    Align,
    Equ,
    #[strum(to_string = "defl", serialize = "=")]
    Defl,
    Include,
    Incbin,
    If,
    Ifdef,
    Ifndef,
    Else,
    Endif,
    #[strum(to_string = "rept", serialize = "dup")]
    Rept,
    Macro,
    Local,
    #[strum(to_string = "endm", serialize = "endr", serialize = "edup")]
    Endm,
    Assert,
    End,
}

impl Line<'_> {
    pub fn bytes(&mut self) -> Parsed<ItemKind> {
        let runs = self.list(|line| {
            if line.kind() != Some(Kind::Text) || !line.operand_ends_at(1) {
                return Ok(vec![line.expression()?]);
            }
            let bytes = line.text_bytes()?;
            Ok(bytes.into_iter().map(|byte| Expression::number(byte.into(), line.last)).collect())
        })?;
        Ok(ItemKind::Bytes(runs.into_iter().flatten().collect()))
    }

    pub fn space(&mut self) -> Parsed<ItemKind> {
        let count = self.known_value_in("a size", 0..=0x1_0000)?;
        self.fill(count)
    }

    pub fn alignment(&mut self) -> Parsed<ItemKind> {
        let boundary = self.known_value_in("an alignment", 1..=0x8000)?;
        self.fill(self.address.next_multiple_of(boundary) - self.address)
    }

    /// `incbin "file"`, then perhaps how many bytes to skip and how many to take.
    pub fn binary_file(&mut self, files: &dyn Files) -> Parsed<ItemKind> {
        let name = self.raw_text()?;
        let path = self.sources.resolve(self.last.file(), name);
        let unreadable = |error| Diagnostic::unreadable(&path, &error).at(self.last);
        let mut bytes = files.read(&path).map_err(unreadable)?;
        if self.eat(",") {
            bytes.drain(
                ..self.known_value_in("this file's offset", 0..=bytes.len() as u32)? as usize,
            );
        }
        if self.eat(",") {
            bytes.truncate(self.known_value_in("the length", 0..=bytes.len() as u32)? as usize);
        }
        Ok(ItemKind::Binary(bytes))
    }

    pub fn assertion(&mut self) -> Parsed<ItemKind> {
        let condition = self.expression()?;
        let message = if self.eat(",") { Some(self.raw_text()?.to_owned()) } else { None };
        Ok(ItemKind::Assertion { condition, message })
    }

    pub fn known_value_in(&mut self, what: &str, range: RangeInclusive<u32>) -> Parsed<u32> {
        let (value, span) = self.known_value()?;
        u32::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            Diagnostic::error(format!("{what} is from {least} to {most}, but this is {value}"))
                .at(span)
        })
    }

    fn fill(&mut self, count: u32) -> Parsed<ItemKind> {
        let value =
            if self.eat(",") { self.expression()? } else { Expression::number(0, self.last) };
        Ok(ItemKind::Fill { count, value })
    }
}
