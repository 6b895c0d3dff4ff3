//! Reads expressions.

use std::ops::RangeInclusive;

use zxkit_source::{Parsed, Span};

use super::{Binary, Expression, Term, Unary, truth};
use crate::assembler::line::Line;
use crate::assembler::operands::register_named;
use crate::assembler::reading::Difference;
use crate::assembler::symbols::{Name, predefined};
use crate::assembler::text::{Kind, number_value};
use crate::assembler::{Dialect, error_at};

const MAX_TERMS: usize = 200;

impl Line<'_> {
    pub fn expression(&mut self) -> Parsed<Expression> {
        self.terms = 0;
        self.choice()
    }

    /// The value of an expression that decides what is read next, or where it goes.
    pub fn known_value(&mut self) -> Parsed<i32> {
        let expression = self.expression()?;
        self.symbols.evaluate_now(&expression)
    }

    pub fn known_value_in(&mut self, what: &str, range: RangeInclusive<u32>) -> Parsed<u32> {
        let (start, value) = (self.span(), self.known_value()?);
        u32::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let message = format!("{what} is from {least} to {most}, but this is {value}");
            error_at(start.to(self.last), message)
        })
    }

    pub fn condition(&mut self) -> Parsed<bool> {
        let expression = self.expression()?;
        Ok(self.symbols.evaluate_now(&self.as_the_dialect_holds(expression))? != 0)
    }

    fn as_the_dialect_holds(&self, value: Expression) -> Expression {
        if self.dialect == Dialect::Pasmo { value.under(Unary::Unsigned) } else { value }
    }

    fn choice(&mut self) -> Parsed<Expression> {
        let first = self.binary(0)?;
        if self.dialect != Dialect::Pasmo || !self.eat("?") {
            return Ok(first);
        }
        let (start, one) = (first.span, self.choice()?);
        self.expect(":")?;
        let operands = Box::new([self.as_the_dialect_holds(first), one, self.choice()?]);
        Ok(Expression { term: Term::Choice(operands), span: start.to(self.last) })
    }

    fn binary(&mut self, tighter_than: u8) -> Parsed<Expression> {
        let start = self.span();
        let mut left = self.unary(tighter_than)?;
        while let Some((operator, binding)) = Binary::from_text(self.text_at(0), self.dialect)
            && binding > tighter_than
        {
            self.advance();
            let mut operands = [left, self.binary(binding)?];
            if !operator.ignores_high_bits() {
                operands = operands.map(|operand| self.as_the_dialect_holds(operand));
            }
            let term = Term::Binary(operator, Box::new(operands));
            left = Expression { term, span: start.to(self.last) };
        }
        Ok(left)
    }

    fn unary(&mut self, tighter_than: u8) -> Parsed<Expression> {
        let start = self.span();
        self.terms += 1;
        if self.terms > MAX_TERMS {
            return Err(error_at(
                start,
                format!("this expression has more than {MAX_TERMS} terms"),
            ));
        }
        let term = if let Some((operator, binding)) = self.unary_operator() {
            self.advance();
            let operand = self.binary(binding.max(tighter_than))?;
            match operator {
                None => operand.term,
                Some(Unary::Not) => self.as_the_dialect_holds(operand).under(Unary::Not).term,
                Some(operator) => operand.under(operator).term,
            }
        } else if self.eat("(") {
            let inside = self.choice()?;
            self.expect(")")?;
            inside.term
        } else {
            self.primary()?
        };
        Ok(Expression { term, span: start.to(self.last) })
    }

    fn primary(&mut self) -> Parsed<Term> {
        let (text, start) = (self.text_at(0), self.span());
        match self.kind() {
            _ if self.eat("$") => Ok(Term::Here(self.address as i32)),
            Some(Kind::Number) => {
                let label = self.numbered_label(text);
                self.advance();
                match label {
                    Some((label, is_ahead)) => Ok(self.symbols.refer_to_numbered(label, is_ahead)),
                    None => number(text, start),
                }
            }
            // Where a value should be, these signs start a number.
            Some(Kind::Sign) if matches!(text, "%" | "&") => {
                self.advance();
                let digits = self.text_at(0);
                number(&format!("{text}{digits}"), start.to(self.advance()))
            }
            Some(Kind::Text) => match &self.text_bytes()?[..] {
                // Pasmo's characters have a sign.
                &[byte] if self.dialect == Dialect::Pasmo => {
                    Ok(Term::Number(byte.cast_signed().into()))
                }
                bytes @ ([_] | [_, _] | [_, _, _] | [_, _, _, _]) => {
                    Ok(Term::Number(bytes.iter().fold(0, |sum, &byte| sum << 8 | i32::from(byte))))
                }
                _ => Err(error_at(start, "a text used as a number has one to four characters")),
            },
            Some(Kind::Word) => self.named_value(),
            _ => Err(self.expected("a value")),
        }
    }

    fn named_value(&mut self) -> Parsed<Term> {
        let is_pasmo = self.dialect == Dialect::Pasmo;
        let name_follows = self.tokens.get(1).is_some_and(|next| next.kind == Kind::Word)
            && Binary::from_text(self.text_at(1), self.dialect).is_none();
        if is_pasmo && self.eat("nul") {
            return Ok(Term::Number(truth(self.rest().is_empty())));
        } else if name_follows && self.eat("defined") {
            let name = self.name()?;
            return Ok(Term::Number(truth(self.symbols.is_defined(name))));
        } else if (name_follows || self.text_at(1) == "(") && self.eat("exist") {
            let (is_bracketed, name) = (self.eat("("), self.name()?);
            is_bracketed.then(|| self.expect(")")).transpose()?;
            return Ok(Term::Number(truth(self.symbols.exists(name))));
        }
        let name = self.name()?;
        if let Some(value) = predefined::value(name) {
            return Ok(Term::Number(value));
        }
        match self.symbols.refer_to(name) {
            // A variable may be called `i`.
            Term::Symbol(_) if is_pasmo && register_named(name.text, self.dialect).is_some() => {
                Err(error_at(name.span, format!("expected a value, but found `{}`", name.text)))
            }
            term => Ok(term),
        }
    }

    /// The operator that comes next, unless it is somebody's label called `low` or `abs`.
    fn unary_operator(&mut self) -> Option<(Option<Unary>, u8)> {
        let operator = Unary::from_text(self.text_at(0), self.dialect)?;
        let (word, next) = match self.tokens {
            [sign, ..] if sign.kind != Kind::Word => return Some(operator),
            [word, next, ..] => (word, next),
            _ => return None,
        };
        let is_operator = match self.text_at(1) {
            "," | ")" | "]" | "}" | "*" | "/" => false,
            "+" | "-" if operator.0 == Some(Unary::Absolute) => {
                let is_label = self.symbols.is_defined(Name::of(word, self.dialect, self.sources));
                !word.touches(next) && (!is_label || self.is_exact_at(Difference::OperatorName))
            }
            "+" | "-" => !word.touches(next) || !self.is_exact_at(Difference::OperatorName),
            "%" | "&" => true,
            next => Binary::from_text(next, self.dialect).is_none() || self.operand_ends_at(2),
        };
        is_operator.then_some(operator)
    }

    /// The label in `1f`, `1b`, `1_f` or `1_b`, and whether it lies ahead.
    fn numbered_label(&mut self, text: &str) -> Option<(u32, bool)> {
        let digits = text.strip_suffix(['f', 'F', 'b', 'B'])?;
        let is_ahead = text.ends_with(['f', 'F']);
        let label = digits.strip_suffix('_').unwrap_or(digits).parse().ok()?;
        let is_number = !digits.ends_with('_')
            && number_value(text).is_some()
            && (!self.is_jump || self.terms > 1 && self.is_exact_at(Difference::NumberedLabel));
        (self.dialect != Dialect::Pasmo && !is_number).then_some((label, is_ahead))
    }
}

fn number(text: &str, span: Span) -> Parsed<Term> {
    let error = || error_at(span, format!("`{text}` is not a number that fits 32 bits"));
    number_value(text).map(Term::Number).ok_or_else(error)
}
