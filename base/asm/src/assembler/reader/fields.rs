//! The fields of a structure, and the values that are given to them.

use zxkit_source::Parsed;

use super::{Passage, Reader, Statement};
use crate::assembler::error_at;
use crate::assembler::expression::Expression;
use crate::assembler::keywords::Directive;
use crate::assembler::line::Line;
use crate::assembler::program::{ItemKind, Width};
use crate::assembler::text::{Kind, Token};

const MAX_TEXT: u32 = 8192;

#[derive(Clone)]
pub enum Part {
    Field(ItemKind),
    /// A `text` field's bytes.
    Text(Vec<Expression>),
    /// The bounds of a structure, whose values may be given in braces.
    Open,
    Close,
}

impl Part {
    pub fn size(&self) -> u32 {
        match self {
            Self::Field(field) => field.size() as u32,
            Self::Text(bytes) => bytes.len() as u32,
            Self::Open | Self::Close => 0,
        }
    }

    pub fn into_item(self) -> Option<ItemKind> {
        match self {
            Self::Field(field) => Some(field),
            Self::Text(bytes) => Some(ItemKind::Data(Width::Byte, bytes)),
            Self::Open | Self::Close => None,
        }
    }
}

/// It is a directive only in a structure, being so often a label.
pub fn is_text_field(operation: &str) -> bool {
    operation.eq_ignore_ascii_case("text")
}

impl Reader<'_> {
    /// A statement's operands, with those of the lines below if its braces run on into them.
    pub(super) fn operands_to_closing_brace(
        &mut self,
        statement: Statement,
        passage: &mut Passage,
    ) -> Parsed<Vec<Token>> {
        let mut operands = statement.operands.to_vec();
        let mut open = self.braces_opened_by(&operands);
        while open > 0 {
            let line = passage.lines.split_off_first();
            let line = line.ok_or_else(|| self.fatal(statement.span(), "this has no `}`"))?;
            let replaced = self.replace_names(line)?;
            let tokens = &replaced.as_ref().unwrap_or(line).tokens;
            // The end of a line does for a comma.
            let value = operands.last().filter(|last| !matches!(self.text(last), "," | "{"));
            let comma = value.map(|last| Token { kind: Kind::Sign, ..last.respelt_as(",") });
            operands.extend(comma.into_iter().chain(tokens.iter().cloned()));
            open += self.braces_opened_by(tokens);
        }
        Ok(operands)
    }

    fn braces_opened_by(&self, tokens: &[Token]) -> i32 {
        let step = |token| i32::from(self.text(token) == "{") - i32::from(self.text(token) == "}");
        tokens.iter().map(step).sum()
    }
}

impl Line<'_> {
    pub(super) fn field(&mut self, directive: Option<Directive>, offset: u32) -> Parsed<Part> {
        let width = match directive {
            Some(Directive::Db) => Width::Byte,
            Some(Directive::Dw) => Width::Word,
            Some(Directive::D24) => Width::ThreeBytes,
            Some(Directive::Dd) => Width::DoubleWord,
            Some(Directive::Ds) => return self.gap().map(Part::Field),
            Some(Directive::Align) => return self.alignment(offset).map(Part::Field),
            _ => {
                let message = "a field is a `byte`, `word`, `dword`, `text`, `block` or structure";
                return Err(error_at(self.last, message).hint("is an `ends` missing above?"));
            }
        };
        let value = match self.tokens {
            [] => Expression::number(0, self.last),
            _ => self.expression()?,
        };
        Ok(Part::Field(ItemKind::Data(width, vec![value])))
    }

    /// `text length`, and then perhaps `{ bytes }`, the last of which fills the rest.
    pub(super) fn text_field(&mut self) -> Parsed<Part> {
        let length = self.known_value_in("a text's length", 1..=MAX_TEXT)? as usize;
        let mut bytes = self.optional(|line| line.braced_bytes(length))?.unwrap_or_default();
        bytes.resize(length, bytes.last().cloned().unwrap_or(Expression::number(0, self.last)));
        Ok(Part::Text(bytes))
    }

    fn braced_bytes(&mut self, most: usize) -> Parsed<Vec<Expression>> {
        let (start, mut bytes) = (self.span(), Vec::new());
        self.expect("{")?;
        while !self.eat("}") {
            self.text_or_byte(false, &mut bytes)?;
            if self.text_at(0) != "}" {
                self.expect(",")?;
            }
        }
        if bytes.len() > most {
            let message = format!("this is {} bytes, but its field holds {most}", bytes.len());
            return Err(error_at(start.to(self.last), message));
        }
        Ok(bytes)
    }

    /// `parts`, with the values on this line in place of their own. If they are laid down here,
    /// each field has its own `$`.
    pub(super) fn values_for(&mut self, parts: &[Part], is_laid_down: bool) -> Parsed<Vec<Part>> {
        let (mut filled, mut braces) = (parts.to_vec(), Vec::new());
        for (index, part) in filled.iter_mut().enumerate() {
            let takes_comma = match part {
                Part::Open => {
                    braces.push(self.eat("{"));
                    false
                }
                Part::Close => {
                    if braces.pop() == Some(true) {
                        self.eat(",");
                        self.expect("}")?;
                    }
                    true
                }
                Part::Field(ItemKind::Data(_, values)) => {
                    if !matches!(self.text_at(0), "" | "," | "{" | "}") {
                        *values = vec![self.expression()?];
                    }
                    true
                }
                Part::Field(_) => false,
                Part::Text(bytes) => {
                    if self.text_at(0) == "{" {
                        let given = self.braced_bytes(bytes.len())?;
                        bytes.splice(..given.len(), given);
                    }
                    true
                }
            };
            if takes_comma && !matches!(parts.get(index + 1), Some(Part::Close)) {
                self.eat(",");
            }
            self.address += if is_laid_down { part.size() } else { 0 };
        }
        Ok(filled)
    }
}
