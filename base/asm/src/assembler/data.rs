//! The operands of the directives that lay down data or say something.

use zxkit_source::{Diagnostic, Parsed};

use super::error_at;
use super::expression::Expression;
use super::keywords::Directive;
use super::line::Line;
use super::program::{ItemKind, Notation, Shown, Width};
use super::text::{Kind, Token, wide_character};

impl Line<'_> {
    /// `dz` adds a zero, and `dc` sets bit 7 at the end of each text.
    pub fn bytes(&mut self, directive: Directive) -> Parsed<ItemKind> {
        let mut values = Vec::new();
        self.list(|line| line.text_or_byte(directive == Directive::Dc, &mut values))?;
        values.extend((directive == Directive::Dz).then(|| Expression::number(0, self.last)));
        Ok(ItemKind::Data(Width::Byte, values))
    }

    /// Adds one of `db`'s operands to `values`.
    pub fn text_or_byte(&mut self, marks_end: bool, values: &mut Vec<Expression>) -> Parsed<()> {
        let is_alone = self.operand_ends_at(1) || self.text_at(1) == "}";
        if self.kind() != Some(Kind::Text) || !is_alone {
            return self.expression().map(|value| values.push(value));
        }
        // In apostrophes, one character is a number and not a text.
        let is_quoted = self.text_at(0).starts_with('"');
        let mut bytes = self.text_bytes()?;
        let is_marked = marks_end && (is_quoted || bytes.len() > 1);
        bytes.last_mut().into_iter().for_each(|last| *last |= u8::from(is_marked) << 7);
        values.extend(bytes.into_iter().map(|byte| Expression::number(byte.into(), self.last)));
        Ok(())
    }

    pub fn numbers(&mut self, width: Width) -> Parsed<ItemKind> {
        Ok(ItemKind::Data(width, self.list(Self::expression)?))
    }

    /// `dh "01 FF"` or `hex 01FF`.
    pub fn hexadecimal(&mut self) -> Parsed<ItemKind> {
        self.packed_digits(4, "pairs of hexadecimal digits", |digit| digit.to_digit(16))
    }

    /// `dg ..####..`
    pub fn pixels(&mut self) -> Parsed<ItemKind> {
        let wide = |token: &Token| Some((wide_character(token.text(self.sources))?, token.span));
        if let Some((pixel, span)) = self.tokens.iter().find_map(wide) {
            let message =
                format!("sjasmplus gives other bytes: it makes several pixels of `{pixel}`");
            self.warnings.add(Diagnostic::warning(message).at(span).hint("draw with `#`"));
        }
        self.packed_digits(1, "pixels in eights", |pixel| Some((!"-._".contains(pixel)).into()))
    }

    fn packed_digits(
        &mut self,
        bits: usize,
        description: &str,
        value: fn(char) -> Option<u32>,
    ) -> Parsed<ItemKind> {
        let (start, sources) = (self.span(), self.sources);
        let written = self.rest().iter().flat_map(|token| token.text(sources).chars());
        let digits: Option<Vec<_>> =
            written.filter(|it| !"\", \t".contains(*it)).map(value).collect();
        let digits =
            digits.filter(|digits| !digits.is_empty() && digits.len().is_multiple_of(8 / bits));
        let digits = digits
            .ok_or_else(|| error_at(start.to(self.last), format!("expected {description}")))?;
        let byte = |digits: &[u32]| digits.iter().fold(0, |byte, digit| byte << bits | digit) as u8;
        Ok(ItemKind::Binary(digits.chunks(8 / bits).map(byte).collect()))
    }

    /// `ds`, which fills with zeros unless it is given another byte.
    pub fn space(&mut self) -> Parsed<ItemKind> {
        let count = self.size()?;
        let value = self.optional(Self::expression)?.unwrap_or(Expression::number(0, self.last));
        Ok(ItemKind::Fill { count, value: Some(value) })
    }

    /// A structure's `block`, which fills only if it is given a byte.
    pub fn gap(&mut self) -> Parsed<ItemKind> {
        let count = self.size()?;
        self.fill(count)
    }

    fn size(&mut self) -> Parsed<u32> {
        self.known_value_in("a size", 0..=0x1_0000)
    }

    pub fn alignment(&mut self, address: u32) -> Parsed<ItemKind> {
        let boundary = match self.tokens {
            [] => 4,
            _ => self.known_value_in("an alignment", 1..=0x8000)?,
        };
        self.fill(address.next_multiple_of(boundary) - address)
    }

    fn fill(&mut self, count: u32) -> Parsed<ItemKind> {
        Ok(ItemKind::Fill { count, value: self.optional(Self::expression)? })
    }

    /// What follows the file in `incbin`: perhaps how many bytes to skip and how many to take.
    /// Either counts from the end if it is negative.
    pub fn part_of(&mut self, mut file: &[u8]) -> Parsed<ItemKind> {
        for is_offset in [true, false] {
            if !self.eat(",") || self.text_at(0) == "," {
                continue;
            }
            let (start, count) = (self.span(), self.known_value()?);
            let from_start = usize::try_from(count).ok();
            let at = from_start.or(file.len().checked_sub(count.unsigned_abs() as usize));
            let (before, after) = at.and_then(|at| file.split_at_checked(at)).ok_or_else(|| {
                let message =
                    format!("this is {count}, but the file has {} bytes left", file.len());
                error_at(start.to(self.last), message)
            })?;
            file = if is_offset { after } else { before };
        }
        Ok(ItemKind::Binary(file.to_vec()))
    }

    pub fn assertion(&mut self) -> Parsed<ItemKind> {
        let condition = self.expression()?;
        let message = self.optional(|line| Ok(line.message()))?;
        Ok(ItemKind::Assertion { condition, message })
    }

    /// The rest of the line, with or without quotes.
    pub fn message(&mut self) -> String {
        let words: Vec<_> = self.rest().iter().map(|token| token.text(self.sources)).collect();
        printable(words.join(" ").trim_matches(['"', '\'']))
    }

    /// Texts and numbers. `/d`, `/h` and `/a` say how the next number is written.
    pub fn display(&mut self) -> Parsed<ItemKind> {
        let (mut parts, mut notation) = (Vec::new(), Notation::Hexadecimal);
        self.list(|line| {
            if line.eat("/") {
                notation = match line.word()?.to_ascii_lowercase().as_str() {
                    "d" => Notation::Decimal,
                    "a" => Notation::Both,
                    _ => Notation::Hexadecimal,
                };
            } else if line.kind() == Some(Kind::Text) && line.operand_ends_at(1) {
                parts.push(Shown::Text(printable(&line.raw_text()?)));
            } else {
                let notation = std::mem::replace(&mut notation, Notation::Hexadecimal);
                parts.push(Shown::Number(notation, line.expression()?));
            }
            Ok(())
        })?;
        Ok(ItemKind::Display(parts))
    }
}

/// A terminal would obey control characters.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
